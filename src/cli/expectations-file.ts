import { readFileSync } from 'node:fs';
import type { Expectation } from '../filters/types';
import { decodeFile } from '../formats/file/text';
import { readDocument } from '../formats/source';
import { valueText } from '../scene/schema/wording';
import { causeOf } from './files';

export interface ExpectationsFile {
  readonly path: string;
  readonly text: string;
  readonly expectations: readonly Expectation[];
}

const FIELDS = { a: 'string', b: 'string', collide: 'boolean' };

function checked(item: unknown, index: number): Expectation {
  for (const [key, type] of Object.entries(FIELDS)) {
    const value = (item as Record<string, unknown> | null)?.[key];
    if (typeof value === type) continue;
    const wanted = type === 'string' ? "a filter's name" : 'true or false';
    const found = value === undefined ? 'is missing' : `is ${valueText(value)}`;
    throw new Error(`expectations[${index}].${key} must be ${wanted}, but ${found}`);
  }
  return item as Expectation;
}

/** Any JSON with `expectations`. The rest of it is not looked at, so a scene will do. */
export function readExpectations(path: string): ExpectationsFile {
  try {
    const text = decodeFile(readFileSync(path));
    const list = (readDocument(text) as { expectations?: unknown } | null)?.expectations;
    if (!Array.isArray(list) || list.length === 0)
      throw new Error('it needs a list of "expectations", with at least one in it');
    return { path, text, expectations: list.map(checked) };
  } catch (cause) {
    throw new Error(`Cannot use ${path}: ${causeOf(cause).replace(/\.?$/, '.')}`, { cause });
  }
}
