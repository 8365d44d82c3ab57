import { parseScene } from '../scene/schema/parse';
import { fieldOf } from '../scene/schema/unchecked';
import { readJson } from './file/json';
import { markupError } from './file/markup';
import { bareJson } from './file/pasted';
import { tallyLimits } from './file/tally';
import { decodeFile } from './file/text';
import { readLink, type Shared } from './link/link';
import { isSaveRecord, readSaveRecord } from './save/record';
import { saveRecording } from './save/resume';
import { textFits, tooLargeError } from './size';
import { isLinkText, isPageText, markupKind } from './source-kind';
import { isTapeText, TAPE_FORMAT } from './tape/kind';

function readScene(document: unknown): Shared {
  if (fieldOf(document, 'scene') && fieldOf(document, 'warnings'))
    throw new Error('This is the whole result of capture(). Open only its "scene".');
  return { recording: { start: parseScene(document), run: [], end: 0 }, playing: false };
}

/** A save that would not open is offered as a download. Once mended, it opens as a replay. */
function readDownloadedSave(document: unknown): Shared {
  return { recording: saveRecording(readSaveRecord(document)), playing: false };
}

/** JSON, as people save and paste it. */
export function readDocument(text: string): unknown {
  const json = bareJson(text);
  if (json === '') throw new Error('This file is empty.');
  return readJson(json, tallyLimits());
}

function readText(text: string): Shared {
  if (isPageText(text) || markupKind(text) === 'svg') throw markupError(text);
  if (isLinkText(text)) return readLink(text);
  if (!textFits(text)) throw tooLargeError('This file');
  const document = readDocument(text);
  return isSaveRecord(document) ? readDownloadedSave(document) : readScene(document);
}

/** Bytes become text, as does a recording that has been parsed. Anything else stays as it is. */
export function decodeSource(source: unknown): unknown {
  if (source instanceof ArrayBuffer) return decodeFile(new Uint8Array(source));
  if (source instanceof Uint8Array) return decodeFile(source);
  return fieldOf(source, 'format') === TAPE_FORMAT ? JSON.stringify(source) : source;
}

/** A game's recording has a reader of its own, which few pages ever need. */
export function isTapeSource(decoded: unknown): decoded is string {
  return typeof decoded === 'string' && isTapeText(decoded);
}

/** Reads a scene object, a file's text or bytes, or a link. */
export function readSource(given: unknown): Shared {
  const source = decodeSource(given);
  if (source === undefined) throw new Error('The scene, file or link to open is missing.');
  if (typeof source === 'string') return readText(source);
  return source instanceof URL ? readLink(source.href) : readScene(source);
}
