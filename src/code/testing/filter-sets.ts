import fc from 'fast-check';
import { filtersCollide } from '../../filters/rule';
import type { FilterBits } from '../../filters/types';
import type { ExportSource } from '../write/write';
import { ALL_BITS as ALL } from '../../filters/rule';

export type Matrix = boolean[][];

export function matrixOf<T>(items: readonly T[], collide: (a: T, b: T) => boolean): Matrix {
  return items.map((a) => items.map((b) => collide(a, b)));
}

export function appMatrix(filters: readonly FilterBits[]): Matrix {
  return matrixOf(filters, filtersCollide);
}

// prettier-ignore
const AWKWARD_NAMES = [
  'hero', 'Hero', 'HERO', 'hero filter', 'heroFilter', 'default', 'class', 'enemy shot', 'enemy-shot',
  '1st', '2d', 'игрок', '__proto__', 'constructor', 'враг', '敵', '💥', '*/ x', 'a\nb', 'back\\', '"; run(); "', "it's",
  '${x}', '</script>', 'NULL', 'PI', 'ALL', 'ALL_BITS', 'BIT_3', 'player', 'block', 'GROUP_1', 'GROUP_12',
  'filter', 'body', 'registry', 'knife query', 'width', 'mask', 'x'.repeat(70), 'x'.repeat(71), '# x', 'shape',
];

const name = fc.constantFrom(...AWKWARD_NAMES);

function union(bits: readonly number[]): number {
  return bits.reduce((all, bit) => all | (1 << bit), 0) >>> 0;
}

function setOn(bits: number[]): fc.Arbitrary<ExportSource> {
  const few = fc.subarray(bits, { maxLength: Math.min(2, bits.length) }).map(union);
  const one = fc.constantFrom(...bits).map((bit) => union([bit]));
  const some = fc.subarray(bits).map(union);
  const mask = fc.oneof(
    some,
    some,
    few.map((out) => ~out >>> 0),
    fc.constantFrom(ALL, 0xffff),
    fc.nat(ALL),
  );
  const filter = fc.record({
    name,
    category: fc.oneof(one, one, one, few),
    mask,
    group: fc.constantFrom(0, 0, 0, 0, 0, 0, 0, 1, -1, -2, -0x80000000),
  });
  return fc.record({
    categories: fc
      .uniqueArray(name, { maxLength: bits.length })
      .map((names) => names.map((text, i) => ({ name: text, bit: bits[i]! }))),
    filters: fc.uniqueArray(filter, { minLength: 1, maxLength: 8, selector: (made) => made.name }),
    knife: fc.record({ mask }),
  });
}

/** Up to 8 filters, which every target has room for, on low bits or any, with awkward names. */
export const filterSets: fc.Arbitrary<ExportSource> = fc
  .constantFrom(5, 15, 31)
  .chain((max) => fc.uniqueArray(fc.integer({ min: 0, max }), { minLength: 2, maxLength: 6 }))
  .chain(setOn);

/** `count` filters, each with a bit of its own, that hit only their own kind. */
export function loners(count: number, firstBit = 0): ExportSource {
  const filters = Array.from({ length: count }, (_, i) => {
    const bit = union([firstBit + i]);
    return { name: `kind ${i}`, category: bit, mask: bit, group: 0 };
  });
  return { categories: [], filters, knife: { mask: ALL } };
}
