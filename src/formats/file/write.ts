import { isRecord } from '../../scene/schema/fields';
import type { Scene } from '../../scene/model/types';
import { sceneDocument } from '../document';
import { textFits, tooLargeError } from '../size';
import { withoutSpeltOutDefaults } from './spelt-out';

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, field]) => `"${key}": ${inline(field)}`);
  return `{ ${fields.join(', ')} }`;
}

function block(value: unknown): string {
  if (!Array.isArray(value) || value.length === 0) return inline(value);
  return `[\n${value.map((item) => `    ${inline(item)}`).join(',\n')}\n  ]`;
}

/** One line for each body, joint or filter, so that a change to one is a diff of one line. */
export function writeSceneFile(scene: Scene): string {
  const document = sceneDocument(withoutSpeltOutDefaults(scene));
  const fields = Object.entries(document).map(([key, value]) => `  "${key}": ${block(value)}`);
  const tidy = `{\n${fields.join(',\n')}\n}\n`;
  if (textFits(tidy)) return tidy;
  const compact = JSON.stringify(document);
  if (textFits(compact)) return compact;
  throw tooLargeError('As a file, this scene');
}
