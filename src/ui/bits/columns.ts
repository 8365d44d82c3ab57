import { EVERY_BIT } from '../../filters/bits';
import { categoryAt } from '../../filters/registry';
import type { Category } from '../../filters/types';
import { shortNames } from './short-names';

export interface Column {
  readonly bit: number;
  readonly name?: string;
  /** The name, shortened to fit. */
  readonly heading?: string;
}

/** About how many letters fit side by side in the panel, at its usual width. */
const LETTERS_ACROSS = 42;

/** All 32 bits. The named ones come first, so that they are in view wherever they lie. */
export function gridColumns(categories: readonly Category[]): Column[] {
  const named = categories.toSorted((a, b) => a.bit - b.bit);
  const headings = shortNames(named);
  return [
    ...named.map((column, index) => ({ ...column, heading: headings[index] })),
    ...EVERY_BIT.filter((bit) => !categoryAt(categories, bit)).map((bit) => ({ bit })),
  ];
}

/** Level names are easier to read, and upright ones leave room for more columns. */
export function namesFitLevel(columns: readonly Column[]): boolean {
  const headings = columns.flatMap(({ heading }) => heading ?? []);
  const letters = headings.reduce((sum, { length }) => sum + Math.max(length + 1.5, 5), 0);
  return letters <= LETTERS_ACROSS;
}
