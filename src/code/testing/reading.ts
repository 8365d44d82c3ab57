import { expect } from 'vitest';
import { readFilters } from '../read/read';

export const ALL = 0xffffffff;

export interface Expected {
  /** Every category's bit, by name. Left out, the categories are not checked. */
  readonly bits?: Record<string, number>;
  /** Every filter, by name, as `[category, mask]` or `[category, mask, group]`. */
  readonly filters?: Record<string, readonly number[]>;
  /** A pattern for each warning, in order. */
  readonly warns?: readonly RegExp[];
}

/** A title, a text, and all that should be found in it. */
export type Spelling = readonly [title: string, text: string, expected: Expected];

export function expectReading(text: string, { bits, filters = {}, warns = [] }: Expected): void {
  const found = readFilters(text);
  const foundBits = Object.fromEntries(found.categories.map(({ name, bit }) => [name, bit]));
  const foundFilters = found.filters.map(({ name, category, mask, group }) => [
    name,
    group === 0 ? [category, mask] : [category, mask, group],
  ]);
  expect({
    bits: bits && foundBits,
    filters: Object.fromEntries(foundFilters),
    warns: found.warnings,
  }).toEqual({
    bits,
    filters,
    warns: warns.map((pattern): unknown => expect.stringMatching(pattern)),
  });
}
