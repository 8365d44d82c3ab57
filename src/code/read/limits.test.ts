import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { categoryNameProblem } from '../../filters/registry';
import { LIMITS } from '../../scene/model/limits';
import cases from '../fixtures/filter-code.json';
import { TARGET_NAMES } from '../targets';
import { loners } from '../testing/filter-sets';
import { writeFilters } from '../write/write';
import { readFilters } from './read';

const LANGUAGES = ['javascript', 'c', 'python', 'gdscript'];
const TOO_DEEP = /nested more than 100 deep/;

function lines(count, line) {
  return Array.from({ length: count }, (_, i) => line(i)).join('\n');
}

describe('limits', () => {
  test('a megabyte is read, and one byte more is refused', () => {
    const text = 'const A = 1 << 4; //'.padEnd(LIMITS.codeBytes, 'x');
    expect(readFilters(text).categories).toEqual([{ name: 'A', bit: 4 }]);
    expect(() => readFilters(`${text.slice(0, -1)}é`)).toThrow(/limit of 1 MB/);
  });

  test('100 brackets deep is read, and 101 is refused', () => {
    const nested = (depth) => `const A = ${'('.repeat(depth)}1 << 4${')'.repeat(depth)};`;
    expect(readFilters(nested(100)).categories).toEqual([{ name: 'A', bit: 4 }]);
    expect(() => readFilters(nested(101))).toThrow(TOO_DEEP);
  });

  test.each([
    ['objects', `x = ${'{ a: '.repeat(100)}1${'}'.repeat(100)}`],
    ['callbacks', `${'f(() => { '.repeat(50)}${'})'.repeat(50)}`],
    ['conditions', `${'if (a) { '.repeat(99)}${'}'.repeat(99)}`],
    ['indented blocks', lines(101, (i) => `${' '.repeat(i)}if a:`)],
  ])('%s are read right up to the limit', (_, text) => {
    expect(readFilters(text).warnings).toEqual([]);
  });

  test.each([
    ['prefixes', `x = ${'~'.repeat(9000)}1`],
    ['assignments', `${'a = '.repeat(9000)}1`],
    ['choices', `const x = ${'a ? b : '.repeat(9000)}1;`],
    ['arrows', `x = ${'a => '.repeat(9000)}1`],
    ['conditions', `${'if (a) '.repeat(9000)};`],
    ['templates', '`${'.repeat(9000)],
    ['indentation', lines(102, (i) => `${' '.repeat(i)}if a:`)],
  ])('endless %s are refused', (_, text) => {
    expect(() => readFilters(text)).toThrow(TOO_DEEP);
  });

  test('a long chain is not nesting', () => {
    const text = `${'if (a) {} else '.repeat(5000)}{}\nconst f = { category: 1, mask: ${'2 | '.repeat(20_000)}4 };`;
    expect(readFilters(text).filters).toMatchObject([{ mask: 6 }]);
  });

  test('too many filters are refused', () => {
    expect(() =>
      readFilters(lines(300, (i) => `const f${i} = { category: 1, mask: ${i} };`)),
    ).toThrow(/limit of 256 filters/);
  });

  test('macros that double are refused', () => {
    const text = `#define M0 1\n${lines(40, (i) => `#define M${i + 1} M${i} + M${i}`)}\nint x = M40;`;
    expect(() => readFilters(text)).toThrow(/expands past the limit/);
  });

  test.each([
    [
      'calls that double',
      `function f0() { return 1; }\n${lines(30, (i) => `function f${i + 1}() { return f${i}() | f${i}(); }`)}\nconst X = f30();`,
    ],
    ['a function that calls itself', 'const f = (n) => f(n) | f(n); const X = f(1);'],
    ['constants that need each other', 'const X = Y; const Y = X;'],
    [
      'constants that each need the next',
      `const X = a0;\n${lines(3000, (i) => `const a${i} = a${i + 1};`)}`,
    ],
    ['a huge power', 'const X = 9 ** 9 ** 9;'],
    ['choices that double', `let X = 1;\n${'X = a ? X : X ^ 1;\n'.repeat(60)}`],
    [
      'cases that fall through inside each other',
      `let X = 1;\n${'switch (a) { case 1: case 2: f(); case 3: g(); case 4: '.repeat(40)}X = 2;${'}'.repeat(40)}`,
    ],
    ['a list that doubles', `let X = [1];\n${'X = [...X, ...X];\n'.repeat(60)}`],
  ])('with %s, the answer is a warning', (_, text) => {
    const { filters, warnings } = readFilters(`${text}\nconst probe = { category: 1, mask: X };`);
    expect(filters).toEqual([]);
    expect(warnings.join()).toContain('the filter probe');
  });
});

test('pasted code is never run', () => {
  readFilters('globalThis.wasRun = true; ({}).__proto__.wasRun = true; eval("wasRun = true");');
  expect('wasRun' in globalThis).toBe(false);
});

describe('fuzz', () => {
  const texts = [
    ...cases.map(({ text }) => text),
    ...TARGET_NAMES.map((target) => writeFilters(loners(2), target).code),
  ];
  const extras =
    `if else for while class struct enum function func def lambda return new super this self => -> :: ... ? : ; \` \${ ' " /* # @ \\
    #define #if #endif Object.assign nextCategory forEach push auto extends switch case default match break continue global < /> </ values pop`.split(
      /\s+/,
    );
  const word = fc.constantFrom(
    ...new Set([...texts.join(' ').match(/\w+|\s|[^\w\s]+/g), ...extras, '\n\t']),
  );
  const soup = fc.array(word, { maxLength: 80, size: 'max' }).map((words) => words.join(' '));
  const mutant = fc
    .tuple(
      fc.constantFrom(...texts),
      fc.array(fc.tuple(fc.nat(500), fc.nat(6), word), { maxLength: 5 }),
    )
    .map(([text, edits]) =>
      edits.reduce(
        (now, [at, cut, put]) =>
          now.slice(0, at % now.length) + put + now.slice((at % now.length) + cut),
        text,
      ),
    );

  test('any text, in any language, gives something that a scene can hold', () => {
    fc.assert(
      fc.property(
        fc.oneof(soup, mutant, mutant, fc.string({ unit: 'binary' })),
        fc.constantFrom(undefined, ...LANGUAGES),
        (text, language) => {
          const { categories, filters } = readFilters(text, { language });
          for (const list of [
            categories.map(({ name }) => name),
            categories.map(({ bit }) => bit),
            filters.map(({ name }) => name),
          ]) {
            expect(new Set(list).size).toBe(list.length);
          }
          for (const { name, bit } of categories)
            expect([categoryNameProblem(name), bit]).toEqual([null, bit & 31]);
          for (const { name, category, mask, group } of filters) {
            expect([name.trim() !== '', category, mask, group]).toEqual([
              true,
              category >>> 0,
              mask >>> 0,
              group | 0,
            ]);
          }
        },
      ),
      { seed: 77, numRuns: Number(process.env.RUNS ?? 3000) },
    );
  });
});
