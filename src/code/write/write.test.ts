import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFilters } from '../read/read';
import { TARGET_NAMES, parseTargetName } from '../targets';
import { filterSets, loners } from '../testing/filter-sets';
import { ALL } from '../testing/reading';
import { writeFilters } from './write';

const game = {
  categories: [
    { name: 'wall', bit: 0 },
    { name: 'player', bit: 1 },
    { name: 'enemy shot', bit: 20 },
  ],
  filters: [
    { name: 'wall', category: 1, mask: ALL, group: 0 },
    { name: 'hero', category: 2, mask: 1 | (1 << 20), group: -1 },
    { name: 'shot', category: 1 << 20, mask: ALL - (1 << 20), group: 0 },
  ],
  knife: { mask: 2 },
};

function bitsOf({ filters }) {
  return filters.map(({ category, mask }) => [category, mask]);
}

test("the user's own bits are kept where they fit, and written by name", () => {
  const { code, filters, warnings } = writeFilters(game, 'matter');
  expect(filters).toMatchObject(game.filters);
  expect(warnings).toEqual([]);
  expect(code).toContain('const CATEGORY_ENEMY_SHOT = 0x00100000;');
  expect(code).toContain('mask: CATEGORY_WALL | CATEGORY_ENEMY_SHOT,\n  group: HERO_GROUP,');
  expect(code).toContain('mask: ALL_BITS & ~CATEGORY_ENEMY_SHOT,');
});

test('constants that were pasted in go back out under their own names', () => {
  const pasted = readFilters(
    'const CAT_SHIP = 2; const shipFilter = { category: CAT_SHIP, mask: CAT_SHIP };',
  );
  expect(writeFilters({ ...pasted, knife: game.knife }, 'matter').code).toContain(
    'const shipFilter = {\n  category: CAT_SHIP,',
  );
});

test('high bits are packed low, and that is said', () => {
  const written = writeFilters(game, 'rapier');
  expect(bitsOf(written)).toEqual([
    [1, 0xffff],
    [2, 5],
    [4, 0xfffb],
  ]);
  expect(written.warnings).toEqual([expect.stringMatching(/remapped.*only 16 bits/)]);
});

test('where groups matter and the target has none, each behaviour gets a bit', () => {
  const limb = (name, group) => ({ name, category: 1, mask: ALL, group });
  const written = writeFilters(
    { ...game, filters: [limb('a', -1), limb('b', -1), limb('c', 0)] },
    'ammo',
  );
  expect(bitsOf(written)).toEqual([
    [1, 2],
    [1, 2],
    [2, 3],
  ]);
  expect(written.warnings).toEqual([expect.stringMatching(/remapped.*each distinct behaviour/)]);
});

test('Godot keeps the layers where trimming a one-sided mask is enough', () => {
  const filters = [game.filters[0], { name: 'ghost', category: 8, mask: 8 | 2, group: 0 }];
  // No filter here is on layer 2, but the game's own nodes may be, so the masks keep it.
  expect(bitsOf(writeFilters({ ...game, filters }, 'godot'))).toEqual([
    [1, ALL - 8],
    [8, 8 | 2],
  ]);
});

test.each([
  ['rapier', 16],
  ['ammo', 16],
  ['box2d-python', 16],
  ['hytopia', 11],
])('%s takes %i behaviours, and refuses one more', (target, room) => {
  expect(writeFilters(loners(room, 10), target).filters).toHaveLength(room);
  expect(() => writeFilters(loners(room + 1), target)).toThrow(
    new RegExp(`need ${room + 1} bits.*has ${room} available`),
  );
});

test('Godot refuses more groups than it has layers', () => {
  const filters = Array.from({ length: 33 }, (_, i) => ({
    name: `doll ${i}`,
    category: 1,
    mask: ALL,
    group: -1 - i,
  }));
  expect(() => writeFilters({ ...game, filters }, 'godot')).toThrow(
    /need 33 bits.*has 32 available/,
  );
});

test("HYTOPIA's own groups go only to categories of the same name", () => {
  const { code, filters } = writeFilters(game, 'hytopia');
  expect(filters.map(({ category }) => category)).toEqual([32, 16, 64]);
  expect(code).toContain('belongsTo: [CollisionGroup.PLAYER]');
  expect(code).not.toMatch(/belongsTo.*BLOCK|ENTITY/);
});

test('every HYTOPIA mask has the terrain, whatever the layout', () => {
  fc.assert(
    fc.property(filterSets, (set) => {
      fc.pre(!set.categories.some(({ name }) => name === 'block'));
      expect(writeFilters(set, 'hytopia').filters.filter(({ mask }) => !(mask & 1))).toEqual([]);
    }),
    { seed: 8, numRuns: 60 },
  );
});

test('a scene with a category for the terrain keeps its say, and is told what falls', () => {
  const categories = [{ name: 'BLOCK', bit: 0 }];
  const filters = [
    { name: 'walker', category: 32, mask: 1, group: 0 },
    { name: 'ghost', category: 64, mask: 64, group: 0 },
  ];
  const written = writeFilters({ ...game, categories, filters }, 'hytopia');
  expect(written.filters).toMatchObject(filters);
  expect(written.warnings).toEqual([expect.stringMatching(/with ghost will fall through/)]);
});

test.each([
  ['box2d', { sensor: true }, /enableSensorEvents.* hero,/],
  ['box2d-python', { sensors: [{ filter: 'shot' }] }, /enableSensorEvents.* shot,/],
  ['box2d', {}, undefined],
  ['rapier', { sensor: true, static: true }, /kinematic.* hero /],
  ['planck', { sensor: true, static: true }, /kinematic.* hero /],
  ['planck', { sensor: true }, undefined],
  ['matter', { sensor: true, static: true }, undefined],
])('%s, with a body of %j, warns of sensors: %s', (target, fields, pattern) => {
  const bodies = [{ filter: 'hero', sensors: [], ...fields }];
  const { warnings } = writeFilters({ ...game, bodies }, target);
  expect(warnings.filter((text) => text.includes('sensor'))).toEqual(
    pattern ? [expect.stringMatching(pattern)] : [],
  );
});

test('Box2D 3 is said not to pair a category of 0, where a group pairs it here', () => {
  const warnings = (group, target) =>
    writeFilters({ ...game, filters: [{ name: 'link', category: 0, mask: 1, group }] }, target)
      .warnings;
  expect(warnings(1, 'box2d')).toEqual([expect.stringMatching(/Give link a category/)]);
  expect([...warnings(0, 'box2d'), ...warnings(1, 'planck')]).toEqual([]);
});

test.each(['box2d', 'box2d-python'])(
  '%s has a query that finds what the knife cuts, or says why not',
  (target) => {
    fc.assert(
      fc.property(filterSets, (set) => {
        const { code, filters, warnings } = writeFilters(set, target);
        const query = readFilters(code).filters.at(-1);
        const found = filters.map(
          ({ category, mask }) => (category & query.mask) !== 0 && (mask & query.category) !== 0,
        );
        const cut = set.filters.map(({ category }) => (category & set.knife.mask) !== 0);
        expect(found).toEqual(cut.map((is, i) => is && filters[i].mask !== 0));
        expect(warnings.some((text) => text.startsWith('The knife'))).toBe(
          found.join() !== cut.join(),
        );
      }),
      { seed: 8, numRuns: 60 },
    );
  },
);

test.each(TARGET_NAMES)('%s identifiers are valid and unique', (target) => {
  fc.assert(
    fc.property(filterSets, (set) => {
      const identifiers = writeFilters(set, target).filters.map(({ identifier }) => identifier);
      expect(new Set(identifiers).size).toBe(set.filters.length);
      for (const identifier of identifiers) expect(identifier).toMatch(/^[a-z]\w*$/i);
    }),
    { seed: 9, numRuns: 30 },
  );
});

test('an unknown target is refused with the list of known ones', () => {
  expect(() => parseTargetName('constructor')).toThrow(/no target "constructor".*matter, phaser/);
});
