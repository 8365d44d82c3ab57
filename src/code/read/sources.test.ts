import { describe, expect, test } from 'vitest';
import { readFilters, readSources } from './read';

function read(files) {
  return readSources(Object.entries(files).map(([path, text]) => ({ path, text })));
}

function bitsByName({ filters }) {
  return Object.fromEntries(filters.map(({ name, category, mask }) => [name, [category, mask]]));
}

const body = (category, mask, name = 'hero') =>
  `const ${name} = Bodies.circle(0, 0, 9, { collisionFilter: { category: ${category}, mask: ${mask} } });`;
const shape = (category, mask) =>
  `void make() { b2ShapeDef hero; hero.filter.categoryBits = ${category}; hero.filter.maskBits = ${mask}; }`;
const python = (category, mask) => `hero = b2Filter(categoryBits=${category}, maskBits=${mask})`;
const BITS = 'export const HERO = 2, WALL = 4;';
const javaBits = (hero) =>
  `package game;\npublic class Bits { public static final short HERO = ${hero}, WALL = 4; }`;
const JAVA_HERO = `package game.actors;\nimport game.Bits;\nimport static game.Bits.*;
  public class Hero { void define() { FixtureDef def = new FixtureDef();
    def.filter.categoryBits = Bits.HERO; def.filter.maskBits = WALL; } }`;

// prettier-ignore
const PROJECTS = {
  'renamed imports': { 'a.js': `import { HERO as WALL, WALL as HERO } from './b.js'; ${body('WALL', 'HERO')}`, 'b.ts': BITS },
  'a namespace': { 'src/a.js': `import * as B from '../b'; ${body('B.HERO', 'B.WALL')}`, 'b.js': BITS },
  'a default object': { 'a.js': `import B from './b'; ${body('B.HERO', 'B.WALL')}`, 'b.js': 'export default { HERO: 2, WALL: 4 };' },
  'a default class': { 'a.js': `import B from './b'; ${body('B.HERO', 'B.WALL')}`, 'b.js': 'export default class Bits { static HERO = 2; static WALL = 4; }' },
  're-exports, in a circle': { 'a.js': `import { ME } from './bits'; import { WALL } from './bits/index'; ${body('ME', 'WALL')}`, 'bits/index.js': "export { HERO as ME } from './b'; export * from './b';", 'bits/b.js': `export * from './index'; ${BITS}` },
  "a bundler's alias": { 'src/a/a.ts': `import { Bits } from '@/bits'; ${body('Bits.HERO', 'Bits.WALL')}`, 'src/bits.ts': 'export const enum Bits { HERO = 2, WALL = 4 }' },
  'files without their folders': { 'a.js': `import { HERO, WALL } from '../lib/b'; ${body('HERO', 'WALL')}`, 'b.js': BITS },
  require: { 'a.js': `const { HERO } = require('./b');\nconst c = require('./c');\n${body('HERO', 'c.WALL')}`, 'b.js': 'module.exports = { HERO: 2 };', 'c.js': 'exports.WALL = 4;' },
  'globals of scripts': { 'a.js': body('HERO', 'WALL'), 'b.js': 'var SKY = 1,\n  HERO = 2;', 'c.html': '<script>window.WALL = 4;</script>' },
  'an object that scripts share': { 'a.js': `var G = G || {};\n${body('G.HERO', 'G.WALL')}`, 'b.js': 'var G = G || {};\nG.HERO = 2;', 'c.js': 'G.WALL = 4;' },
  'a caller that says nothing of filters': { 'a.js': `export function makeHero(is, hits) { ${body('is', 'hits')} }`, 'b.js': BITS, 'c.js': "import { makeHero } from './a'; import * as B from './b'; makeHero(B.HERO, B.WALL);" },
  'a table that a function imports': { 'a.js': `import { T } from './b'; const pick = () => T.HERO; export function create() { ${body('pick()', 'T.WALL')} }`, 'b.js': 'export const T = { HERO: 2, WALL: 4 };' },
  'a file that calls its own function': { 'a.js': `import { HERO, WALL } from './b'; ${body('HERO', 'WALL')}`, 'b.js': 'const four = () => 4; export const HERO = 2, WALL = four();' },
  'includes and their macros': { 'src/a.c': `#include "bits.h"\n${shape('HERO', 'BIT(2)')}`, 'include/bits.h': '#pragma once\n#include "bit.h"\nenum { HERO = BIT(1) };', 'include/bit.h': '#include "bits.h"\n#define BIT(n) (1u << (n))' },
  'a namespace in two headers': { 'a.cpp': `#include "b.h"\n#include "c.h"\nnamespace game { ${shape('HERO', 'game::WALL')} }`, 'b.h': 'namespace game { const int HERO = 2; }', 'c.h': 'namespace game { const int WALL = 4; }' },
  extern: { 'a.c': `#include "b.h"\n${shape('HERO', 'wall()')}`, 'b.h': 'extern const int HERO;\nint wall(void);', 'b.c': 'const int HERO = 2;\nint wall(void) { return 4; }' },
  "Python's from": { 'game/a.py': `from .b import HERO as ME\nfrom game.c import *\n${python('ME', 'WALL')}`, 'game/b.py': 'HERO = 2', 'game/c.py': 'WALL = 4' },
  "Python's modules": { 'game/a.py': `import game.b\nfrom . import c as k\n${python('game.b.HERO', 'k.WALL')}`, 'game/b.py': 'HERO = 2', 'game/c.py': 'WALL = 4', 'game/__init__.py': '' },
  'Java classes': { 'game/actors/Hero.java': JAVA_HERO, 'game/Bits.java': javaBits(2), 'game/actors/old/Bits.java': javaBits(8) },
  'a caller behind an index': { 'make/a.js': `export function makeHero(is, hits) { ${body('is', 'hits')} }`, 'make/index.js': "export * from './a.js';", 'b.js': BITS, 'c.js': "import {\n makeHero,\n} from './make'; import * as B from './b'; makeHero(B.HERO, B.WALL);" },
  'an autoload and a class': { 'hero.gd': 'class_name Hero\nextends CharacterBody2D\nfunc _ready():\n\tcollision_layer = G.HERO\n\tcollision_mask = Walls.WALL', 'project.godot': '[autoload]\nG="*res://lib/g.gd"', 'lib/g.gd': 'extends Node\nconst HERO = 2', 'w.gd': 'class_name Walls\nconst WALL = 4' },
};

test.each(Object.entries(PROJECTS))('constants are followed through %s', (_, files) => {
  const reading = read(files);
  expect(reading.notes).toEqual([]);
  expect(reading.filters).toMatchObject([{ category: 2, mask: 4 }]);
  expect(reading.categories.find(({ bit }) => bit === 1)?.name).toBe('HERO');
  expect(read(Object.fromEntries(Object.entries(files).reverse()))).toEqual(reading);
});

describe('files stay apart', () => {
  test('each has its own PLAYER', () => {
    const reading = read({
      'a.js': `const PLAYER = 2; export function create() { ${body('PLAYER', 1, 'cat')} }`,
      'b.js': `const PLAYER = 4; export function create() { ${body('PLAYER', 1, 'dog')} }`,
      'c.py': `PLAYER = 8\n${python('PLAYER', 1)}`,
    });
    expect(bitsByName(reading)).toEqual({ cat: [2, 1], dog: [4, 1], hero: [8, 1] });
  });

  test('a global that two scripts define is not guessed', () => {
    const { filters, warnings } = read({
      'a.js': 'var PLAYER = 2;',
      'b.js': 'var PLAYER = 4;',
      'c.js': `\n${body('PLAYER', 1)}`,
    });
    expect(filters).toEqual([]);
    expect(warnings).toEqual([
      'PLAYER (line 2 of c.js) is defined in both a.js and b.js, so the filter hero was left out.',
    ]);
  });

  test("an import from a package is not some script's global", () => {
    const files = { 'a.js': `import { P } from 'lib'; ${body('P', 1)}`, 'b.js': 'var P = 2;' };
    expect(read(files)).toMatchObject({ filters: [], notes: [{ rule: 'unknown-value' }] });
  });

  test('a broken file, a large one and another language are named, and spoil nothing', () => {
    const reading = read({
      'a.js': `\n${body(1, 1)}\n${'('.repeat(200)}`,
      'b.js': ' '.repeat(2 ** 20 + 1),
      'c.lua': 'local CATEGORY_KITE = 3',
      'd.js': body(2, 4),
    });
    expect(bitsByName(reading)).toEqual({ hero: [2, 4] });
    expect(reading.warnings).toEqual([
      expect.stringMatching(/a\.js.*nested more than 100 deep, at line 3\./),
      expect.stringMatching(/b\.js.*limit of 1 MB/),
      expect.stringMatching(/c\.lua.*Lua/),
    ]);
  });

  test('engines and menus give nothing', () => {
    const reading = read({
      'lib/physics.js': `Body._nextCollidingGroupId = 1; ${body(1, 1)}`,
      'matter.min.js': body(1, 1),
      'menu.js': `import './hero'; const BOLD = 1 << 0, THIN = 1 << 3;
        const field = { category: props.category, mask: props.mask };`,
      'hero.js': body(2, 4),
    });
    expect(reading).toMatchObject({ categories: [], filters: [{ name: 'hero' }] });
    expect(reading.notes.map(({ rule, file }) => [rule, file])).toEqual([
      ['skipped-file', 'lib/physics.js'],
      ['skipped-file', 'matter.min.js'],
    ]);
  });
});

describe('origins', () => {
  test('equal filters are grouped, with every name and place', () => {
    const { grouped, definitions } = read({
      'bits.js': '// Bits\nexport const Bits = {\n  WALL: 1 << 1,\n  HERO: 0x4,\n};',
      'level.js': `import { Bits } from './bits';\n${body('Bits.WALL', 'Bits.HERO | 1', 'floor')}\n${body(2, 5, 'roof')}`,
    });
    const wall = { name: 'WALL', owner: 'Bits', file: 'bits.js', line: 3, expression: '1 << 1' };
    expect(definitions.get('WALL')).toMatchObject(wall);
    expect(grouped).toMatchObject([
      {
        name: 'floor, roof',
        names: ['floor', 'roof'],
        origins: [
          {
            file: 'level.js',
            line: 2,
            category: { expression: 'Bits.WALL', constants: [wall] },
            mask: { expression: 'Bits.HERO | 1', constants: [{ name: 'HERO', value: 4 }] },
          },
          { line: 3, mask: { expression: '5', constants: [] } },
        ],
      },
    ]);
  });

  test.each([
    ['const A = 2, B = 4;\nhero.setCollidesWith(\n  [A, B]);', '[A, B]', 3],
    [
      '#define BIT(n) (1 << (n))\nvoid f() { hero.filter.maskBits = BIT(1) | BIT(2); }',
      'BIT(1) | BIT(2)',
      2,
    ],
    ['A = 2\r\nhero = b2Filter(maskBits=(A |\r\n 4))', '(A |\n 4)', 2],
    ['hero.collisionFilter.mask = 2;\nhero.collisionFilter.mask |= 4;', undefined, 2],
  ])('the mask of %j is kept as it is written', (text, expression, line) => {
    expect(readFilters(text).grouped[0].origins[0].mask).toMatchObject({ expression, line });
  });

  test("a macro's definition is kept as it is written", () => {
    const { definitions } = readFilters(`#define HERO (1 << 1) // me\n${shape('HERO', 1)}`);
    expect(definitions.get('HERO')).toMatchObject({ line: 1, expression: '(1 << 1)' });
  });
});
