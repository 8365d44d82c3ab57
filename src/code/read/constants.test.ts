import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALL, expectReading } from '../testing/reading';
import { readFilters } from './read';

const STATEMENTS = {
  javascript: (mask) => `const probe = { category: 1, mask: ${mask} };`,
  c: (mask) => `b2Filter probe = { 1, ${mask}, 0 };`,
  python: (mask) => `probe = CollisionFilter(1, ${mask})`,
  gdscript: (mask) => `extends Node\nfunc _ready():\n\tcollision_mask = ${mask}`,
};

function maskOf(language, expression) {
  const reading = readFilters(STATEMENTS[language](expression));
  expect(reading.language).toBe(language);
  return reading.filters[0]?.mask;
}

describe('integer expressions', () => {
  test.each([
    ['javascript', '6 & 2 == 2', 0],
    ['c', '6 & 2 == 2', 0],
    ['python', '6 & 2 == 2', 1],
    ['gdscript', '6 & 2 == 2', 1],
    ['javascript', '1 << 2 + 1 | 1', 9],
    ['python', '1 | 6 ^ 3 & 2', 5],
    ['python', '2 ** 1 ** 3', 2],
    ['gdscript', '2 ** 1 ** 3', 8],
    ['python', '-2 ** 2', ALL - 3],
    ['python', '-7 // 2 + -7 % 4', ALL - 2],
    ['c', '-7 / 2', ALL - 2],
    ['gdscript', '7 / 2', 3],
    ['javascript', '7 / 2', undefined],
    ['javascript', '(1 << 31) >> 30', ALL - 1],
    ['javascript', '(1 << 31) >>> 30', 2],
    ['javascript', 'Math.pow(2, 4) + parseInt("11", 2)', 19],
    ['javascript', 'Number(1n << 20n)', 1 << 20],
    ['javascript', '<number>4 | (8 as number) | 0o20', 28],
    ['javascript', '[1, 2, 8].reduce((all, bit) => all | bit, 0)', 11],
    ['c', '~0u >> 16', 0xffff],
    ['c', '(uint16_t)~2', 0xfffd],
    ['c', "010 | 0b1'0000 | UINT64_C(1) << 5", 56],
    ['c', '1 ? 2 : 4', 2],
    ['python', '4 if not 0 else 1_000', 4],
    ['javascript', '1 | 2 3', undefined],
  ])('in %s, %s', (language, expression, value) => {
    expect(maskOf(language, expression)).toBe(value);
  });

  test('in JavaScript they agree with JavaScript', () => {
    const { expression } = fc.letrec((tie) => ({
      expression: fc.oneof(
        { maxDepth: 4 },
        fc.nat(0xffff).map(String),
        fc.tuple(fc.constantFrom('~', '- '), tie('expression')).map((parts) => parts.join('')),
        fc
          .tuple(tie('expression'), fc.constantFrom('|', '&', '^', '+', '-'), tie('expression'))
          .map((parts) => parts.join(' ')),
        fc
          .tuple(tie('expression'), fc.constantFrom('<<', '>>', '>>>'), fc.nat(15))
          .map((parts) => `(${parts.join(' ')})`),
      ),
    }));
    fc.assert(
      fc.property(expression, (text) => {
        const mask = maskOf('javascript', text);
        fc.pre(mask !== undefined);
        expect(mask).toBe(runInNewContext(`(${text}) >>> 0`));
      }),
      { seed: 8, numRuns: 200 },
    );
  });
});

describe('what is not code', () => {
  test.each([
    [
      'JavaScript',
      'const A = 1 << 1; // const B = 1 << 2;\n/* x.collisionFilter.mask = 1 */ const s = "{ category: 1, mask: 2 }";\n' +
        'const t = `const C = 0x8 ${f(`}`, { a: 1 })} \'`, r = /["{]/g, half = A / 2 / 1;\nconst D = 1 << 2;',
      { bits: { A: 1, D: 2 } },
    ],
    [
      'Python',
      'A = 1 << 1  # B = 1 << 2\nD = 1 << 2\n"""\nC = 1 << 3\nx = CollisionFilter("a")\n"""\nurl = "http://a#b"',
      { bits: { A: 1, D: 2 } },
    ],
    [
      'C',
      '#ifndef BITS_H\n#define BITS_H\n#define A 0x2 // 0x4\n#if 0\n#define B 0x8\n#else\n#define D \\\n 0x4\n#endif\n#endif',
      { bits: { A: 1, D: 2 } },
    ],
  ])('in %s', (_, text, expected) => expectReading(text, expected));
});

test.each([
  [
    'a macro is replaced as text, brackets or no',
    `#define BOTH A | B
     #define A 1 << 0
     #define B 1 << 1
     #define LAYER(name, n) LAYER_##name = 1 << n,
     enum { LAYER(FOG, 4) };
     b2Filter odd = { LAYER_FOG, ~BOTH }, even = { A, BOTH };`,
    { bits: { A: 0, B: 1, LAYER_FOG: 4 }, filters: { odd: [16, ALL - 1], even: [1, 3] } },
  ],
  [
    'a part that depends on the build',
    '#ifdef DEBUG\n#define CAT_PROBE (1 << 5)\n#endif\n#define CAT_HERO (1 << 1)',
    { bits: { CAT_HERO: 1 }, warns: [/^#ifdef DEBUG \(line 1\)/] },
  ],
  [
    'measures right beside categories',
    `const TILE_SIZE = 16;\nconst HERO = 1;\nconst FOE = 2;\nconst LOOT = 4;\nconst SPEED = 8;\nconst SLOTS = 64;
     const COLORS = { navy: 0x000080 };\nenum Keys { SHIFT = 1 << 8, CONTROL = 1 << 9 }\nenum State { Idle, Run, Jump, Fall }
     const hero = { category: HERO, mask: FOE };`,
    { bits: { HERO: 0, FOE: 1, LOOT: 2 }, filters: { hero: [1, 2] } },
  ],
  [
    'constants alone, among other numbers',
    'WIDTH, HEIGHT = 1024, 512\nSLOTS = 64\n\nHERO = 1\nFOE = 2\nLOOT = 4\n',
    { bits: { HERO: 0, FOE: 1, LOOT: 2 } },
  ],
  ['no constants of bits at all', 'const WIDTH = 512, SLOTS = 8, TITLE = "x";', { bits: {} }],
  [
    'masks and unions are not categories',
    `const HERO = 0x1, FOE = 0x2, LOOT = 0x4;
     const HERO_MASK = 0x6, FOE_MASK = 0x1, ALL = 0xffff, NONE = 0, SOLID = HERO + FOE;
     const hero = { category: SOLID, mask: HERO_MASK }, foe = { category: FOE, mask: FOE_MASK };`,
    { bits: { HERO: 0, FOE: 1, LOOT: 2 }, filters: { hero: [3, 6], foe: [2, 1] } },
  ],
  [
    'an enum that counts',
    'enum Category {\n  None,\n  Hero,\n  Foe,\n  Loot,\n}',
    { bits: { Hero: 0, Foe: 1 }, warns: [/^Loot \(line 5\) is 3, which is not a power of two/] },
  ],
  [
    'hex that was meant as binary',
    'const A = 0x0008;\nconst B = 0x0016;\nconst b = { category: B, mask: A };',
    { bits: { A: 3 }, filters: { b: [22, 8] }, warns: [/^B \(line 2\) is 22/] },
  ],
  [
    'two names for one bit',
    'const Cat = {\n  HERO: 2,\n  FOE: 4,\n  LOOT: 4,\n};',
    { bits: { HERO: 1, FOE: 2 }, warns: [/^LOOT \(line 4\) is bit 2, and so is FOE/] },
  ],
  [
    'a shift that JavaScript wraps round',
    'const NEAR = 1 << 3;\nconst FAR = 1 << 32;',
    { bits: { NEAR: 3 }, warns: [/^FAR \(line 2\).*past bit 31/] },
  ],
  [
    'a member that cannot be worked out',
    'export const CATEGORIES = {\n  HERO: 1 << 1,\n  FOE: loadBit("foe"),\n};',
    { bits: { HERO: 1 }, warns: [/^FOE \(line 3\).*loadBit/] },
  ],
  [
    'a counter that gives out bits',
    'let count = 0;\nconst next = () => 1 << count++;\nconst HERO = next(), FOE = next(), LOOT = FOE << 1;',
    { bits: { HERO: 0, FOE: 1, LOOT: 2 } },
  ],
  [
    'names that objects have already',
    'const __proto__ = 2, constructor = 4, all = 8;\nconst toString = { category: __proto__ | all, mask: constructor };',
    {
      bits: Object.fromEntries([
        ['__proto__', 1],
        ['constructor', 2],
        ['all (bit 3)', 3],
      ]),
      filters: { toString: [10, 4] },
    },
  ],
  [
    'a file that is cut off at both ends',
    '  });\n}\nconst HERO = 2;\nfunction add() {\n  const hero = make({ collisionFilter: { category: HERO, mask: 1 }, ...',
    { bits: { HERO: 1 }, filters: { hero: [2, 1] } },
  ],
])('%s', (_, text, expected) => expectReading(text, expected));
