import { parseScene } from '../scene/schema/parse';
import { fieldOf } from '../scene/schema/unchecked';
import { readJson } from './file/json';
import { markupError } from './file/markup';
import { tallyLimits } from './file/tally';
import { decodeFile } from './file/text';
import { readLink, type Shared } from './link/link';
import { isSaveRecord, readSaveRecord } from './save/record';
import { saveRecording } from './save/resume';
import { textFits, tooLargeError } from './size';
import { isLinkText, isPageText, markupKind } from './source-kind';
import { isTapeText, TAPE_FORMAT } from './tape/kind';

function readScene(document: unknown): Shared {
  return { recording: { start: parseScene(document), run: [], end: 0 }, playing: false };
}

/** A save that would not open is offered as a download. Once mended, it opens as a replay. */
function readDownloadedSave(document: unknown): Shared {
  return { recording: saveRecording(readSaveRecord(document)), playing: false };
}

/** As a scene is copied from a chat or an issue. Lines keep their numbers. */
function withoutFence(text: string): string {
  const opening = /^```\w*/.exec(text);
  return opening ? text.slice(opening[0].length).replace(/`{1,3}$/, '') : text;
}

/** Text copied from a web page is indented with no-break spaces, which JSON does not allow. */
function withPlainIndents(text: string): string {
  if (!text.includes('\u00a0')) return text;
  return text.replace(/(?<![^\r\n])[ \t\u00a0]+/g, (indent) => ' '.repeat(indent.length));
}

/** JSON, as people save and paste it. */
export function readDocument(text: string): unknown {
  const json = withoutFence(text.trimEnd().replace(/^\ufeff+/, ''));
  if (json === '') throw new Error('This file is empty.');
  return readJson(withPlainIndents(json), tallyLimits());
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
