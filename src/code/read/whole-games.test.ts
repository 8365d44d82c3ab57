import { expect, test } from 'vitest';
import { readFilters, readSources } from './read';
import { readProject } from './read-project';
import { selectProjects } from './sources/projects';
import { Sources } from './sources/source';

// What a whole game has around its filters.

const listed = (files) => Object.entries(files).map(([path, text]) => ({ path, text }));
const read = (files) => readSources(listed(files));
const places = ({ notes }) => notes.map(({ rule, file, line }) => `${file}:${line} ${rule}`);
const circle = (category) =>
  `Bodies.circle(0, 0, 9, { collisionFilter: { category: ${category} } })`;
const MAKER = `export function make(bit) { return ${circle('bit')}; }`;

test('a function that is read before its call is met takes its categories once', () => {
  const { categories, filters, notes } = read({
    'a.js': `export class Bits { init(world) { this.kite = world.nextCategory(); }
      make() { return ${circle('this.kite')}; } }`,
    'b.js': `import { Bits } from './a';
      class Sky { create() { const bits = new Bits(); bits.init(this.world); bits.make(); } }
      start(() => Sky());`,
  });
  expect(categories).toEqual([{ name: 'kite', bit: 1 }]);
  expect(filters).toMatchObject([{ category: 2 }]);
  expect(notes).toEqual([]);
});

test("a graphics library's bits are no categories", () => {
  const { categories } = read({
    'gfx.h': '#define GFX_DEPTH_BIT 0x100\n#define GFX_STENCIL_BIT 0x400\n#define GFX_MASK 0x500',
    'kite.c': 'enum { KITE = 2 };\nvoid f() { b2ShapeDef def; def.filter.categoryBits = KITE; }',
  });
  expect(categories).toEqual([{ name: 'KITE', bit: 1 }]);
});

test.each([
  [
    'turns',
    'let turns = 0;\nclass Kite { constructor() {\nBodies.circle(0, 0, 9, { collisionFilter: { group: turns++ % 2 } }); } }',
  ],
  [
    'raised',
    'extends StaticBody2D\nvar raised = true\nfunc _ready(): set_collision_layer_value(2, not raised)\nfunc drop(): raised = false',
  ],
])('a filter that rests on the changing variable %s gets a warning', (name, text) => {
  expect(readFilters(text).warnings).toContainEqual(
    expect.stringContaining(`${name} (line 3) changes`),
  );
});

test('a caller that runs out of work says so', () => {
  const tens = (name, inner) => `function ${name}() { ${`${inner}();`.repeat(10)} }`;
  const reading = read({
    'a.js': MAKER,
    'b.js': `import { make } from './a'; make(2); function rest() { ${'idle();'.repeat(30)} }
      ${tens('busy', 'rest')} busy(); busy();
      make(4);`,
  });
  expect(places(reading)).toEqual(['b.js:3 unfollowed-call']);
});

test('a filter is found however many calls away it is made', () => {
  const chain = [1, 2, 3, 4].map((n) => `function step${n}() { step${n + 1}(); }`).join('');
  const reading = read({
    'a.js': MAKER,
    'b.js': `import { make } from './a'; make(2); ${chain} function step5() { make(4); } step1();`,
  });
  expect(reading.filters.map(({ category }) => category)).toEqual([2, 4]);
  expect(reading.notes).toEqual([]);
});

test('a failure inside one function spoils no other file', () => {
  const files = {
    'a.js': 'function broken() { Bodies.circle(0, 0, 9, { mask: 1, collisionFilter: {} }); }',
    'b.js': `function sound() { ${circle(2)}; }`,
  };
  const [sources, broken] = [new Sources(), [] as string[]];
  const warn = (rule) => {
    if (rule === 'misplaced-field') throw new RangeError('Out of stack.');
  };
  const [project] = selectProjects(listed(files), sources, warn);
  const onBroken = ({ path }) => broken.push(path);
  const { filters } = readProject({ ...project, onBroken }, sources, warn);
  expect(broken).toEqual(['a.js']);
  expect(filters).toContainEqual(expect.objectContaining({ category: 2 }));
});
