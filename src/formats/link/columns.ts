import { isRecord } from '../../scene/schema/unchecked';
import { tooManyText } from '../../scene/schema/wording';
import type { Fields } from '../document';
import { damagedLinkError } from './envelope';

// A list of records, turned on its side: one list for each field, with null where a record lacks
// it. Each name is then written once, and like values lie together, where deflate shares them.

export function toColumns(rows: readonly object[]): Fields {
  const keys = [...new Set(rows.flatMap((row) => Object.keys(row)))].sort();
  return Object.fromEntries(
    keys.map((key) => [key, rows.map((row) => (row as Fields)[key] ?? null)]),
  );
}

export function fromColumns(table: unknown, limit: number, what: string): Fields[] {
  if (!isRecord(table)) throw damagedLinkError();
  const columns = Object.entries(table).map(([key, values]): [string, unknown[]] => {
    if (!Array.isArray(values)) throw damagedLinkError();
    return [key, values];
  });
  const count = columns[0]?.[1].length ?? 0;
  if (columns.some(([, values]) => values.length !== count)) throw damagedLinkError();
  if (count > limit) throw new Error(`${what}: ${tooManyText(count, what, limit)}`);
  return Array.from({ length: count }, (_, at) =>
    Object.fromEntries(
      columns.filter(([, values]) => values[at] !== null).map(([key, values]) => [key, values[at]]),
    ),
  );
}
