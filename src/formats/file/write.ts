import type { Scene } from '../../scene/model/types';
import { isRecord } from '../../scene/schema/unchecked';
import { sceneDocument } from '../document';
import { textFits, tooLargeError } from '../size';
import { withoutSpeltOutDefaults } from './spelt-out';

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, field]) => `"${key}": ${inline(field)}`);
  return `{ ${fields.join(', ')} }`;
}

function isRecordList(value: unknown): value is unknown[] {
  return Array.isArray(value) && isRecord(value[0]);
}

function lines(items: readonly string[], indent: string): string {
  return `\n${items.map((item) => `${indent}  ${item}`).join(',\n')}\n${indent}`;
}

function recordBlock(record: object, indent: string): string {
  const fields = Object.entries(record).map(
    ([key, value]) => `"${key}": ${block(value, `${indent}  `)}`,
  );
  return `{${lines(fields, indent)}}`;
}

function block(value: unknown, indent: string): string {
  if (isRecordList(value)) return `[${lines(value.map(inline), indent)}]`;
  const holdsLists = isRecord(value) && Object.values(value).some(isRecordList);
  return holdsLists ? recordBlock(value, indent) : inline(value);
}

/** One line for each body, filter or kept run, so that a change to one is a diff of one line. */
export function writeSceneFile(scene: Scene): string {
  const document = sceneDocument(withoutSpeltOutDefaults(scene));
  const tidy = `${recordBlock(document, '')}\n`;
  if (textFits(tidy)) return tidy;
  const compact = JSON.stringify(document);
  if (textFits(compact)) return compact;
  throw tooLargeError('As a file, this scene');
}
