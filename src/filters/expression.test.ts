import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBits, UnknownCategoryError } from './bits';
import { expressionWithName, readExpression } from './expression';
import { formatBits } from './notation';
import { packWord, unpackWord } from './packed-word';
import { categoryNameProblem } from './registry';

const categories = [
  { name: 'player', bit: 1 },
  { name: 'enemy', bit: 2 },
  { name: 'bullet', bit: 3 },
  { name: 'moving platform', bit: 4 },
  { name: 'a|b', bit: 31 },
];

test.each([
  [-1, 0xffffffff],
  [-0x80000000, 0x80000000],
  ['0x0004', 4],
  ['0b100', 4],
  ['all', 0xffffffff],
  [['player', '0x10', 1], 0x13],
  [[], 0],
])('a scene spells bits as %j', (input, bits) => {
  expect(parseBits(input, categories)).toBe(bits);
});

test.each([
  ['player | enemy', 6],
  ['~bullet', 0xfffffff7],
  ['all & ~(player | moving platform)', 0xffffffed],
  ['1 << 31', 0x80000000],
  ['1 | 6 & 3 ^ 8', 11],
  ['"a|b" | player', 0x80000002],
  ['-2', 0xfffffffe],
  ['0b0000_0101', 5],
])('%s is %i', (text, bits) => {
  expect(readExpression(text, categories)).toBe(bits);
});

test.each([
  ['', /Type a number or a name/],
  ['player |', /missing at the end/],
  ['(player', /closing bracket/],
  ['0101', /Write 0b0101 for binary/],
  ['0xFG', /0xFG is not a number/],
  ['player + enemy', /as in player \| enemy/],
  ['player, 8', /as in player \| 8/],
  ['1,000', /Write 1000 with no comma/],
  ['1.5', /whole number/],
  ['0x100000000', /does not fit in 32 bits/],
  ['2 << 31', /does not fit in 32 bits/],
  ['"player', /quotes/],
  ['('.repeat(3000), /limited to 2000 characters/],
])('bad text %# is refused with its cause', (text, cause) => {
  expect(() => readExpression(text, categories)).toThrow(cause);
});

test('an unknown name suggests the nearest one, which can take its place', () => {
  const read = () => readExpression('player | enmy', categories);
  expect(read).toThrow(UnknownCategoryError);
  expect(read).toThrow('No category is named "enmy". Did you mean "enemy"?');
  expect(() => readExpression('zzz', categories)).toThrow(/^No category is named "zzz".$/);
  expect(expressionWithName('~enmy | enmy2', 'enmy', 'a|b')).toBe('~"a|b" | enmy2');
});

test('every notation reads back, whatever the names', () => {
  const name = fc
    .oneof(
      fc.string({ unit: fc.constantFrom(...'ab01 |&~()"\\<^-\n'.split('')), maxLength: 5 }),
      fc.constantFrom('ALL', ' all', '__proto__', '敵'),
    )
    .filter((text) => !categoryNameProblem(text));
  const named = fc
    .uniqueArray(name, { maxLength: 6 })
    .map((names) => names.map((text, bit) => ({ name: text, bit })));
  const anyBits = fc
    .oneof(fc.integer({ min: -64, max: 64 }), fc.integer())
    .map((value) => value >>> 0);
  const notation = fc.constantFrom('names', 'hex', 'binary', 'decimal', 'signed');
  fc.assert(
    fc.property(named, anyBits, notation, (known, bits, as) => {
      expect(readExpression(formatBits(bits, as, known), known)).toBe(bits);
    }),
    { seed: 2, numRuns: 5000 },
  );
});

test('the packed word has the category in its high half, where the filter fits', () => {
  const filter = { category: 0x8000, mask: 5, group: 0 };
  expect(packWord(filter, [filter])).toBe(0x80000005);
  expect(unpackWord(0x80000005, filter, [filter])).toEqual({ category: 0x8000, mask: 5 });

  const open = { category: 2, mask: 0xfffffff7, group: 0 };
  const high = { category: 0x10000, mask: 1, group: 0 };
  expect(packWord(open, [open, filter])).toBe(0x0002fff7);
  expect(packWord(open, [open, high])).toBeNull();
  expect(packWord(high, [high])).toBeNull();
});

test.each([
  ['all, with a new category', 0xffffffff, 0x0004ffff, 0xffffffff],
  ['all, less one bit', 0xffffffff, 0x0002fffb, 0xfffffffb],
  ['all but one bit, made whole', 0xfffffffb, 0x0002ffff, 0xffffffff],
  ['all, made a list', 0xffffffff, 0x00020005, 5],
  ['an odd mask, untouched', 0xffff0005, 0x00040005, 0xffff0005],
  ['0xFFFF, less one bit', 0xffff, 0x0002fffb, 0xfffb],
])('editing the packed word keeps what it does not show: %s', (_name, before, word, mask) => {
  const filter = { category: 2, mask: before, group: 0 };
  expect(unpackWord(word, filter, [filter])).toEqual({ category: word >>> 16, mask });
});
