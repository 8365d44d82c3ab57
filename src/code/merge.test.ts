import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_FILTER, EMPTY_SCENE } from '../scene/model/defaults';
import { parseScene } from '../scene/schema/parse';
import { mergeFilters } from './merge';
import { readFilters } from './read/read';
import { appMatrix, filterSets, loners } from './testing/filter-sets';

const scene = parseScene({
  version: 1,
  categories: [
    { name: 'default', bit: 0 },
    { name: 'player', bit: 1 },
    { name: 'crate', bit: 2 },
  ],
  filters: [
    { name: 'hero', category: 'player', mask: ['default', 'crate'], color: '#112233' },
    { name: 'crate', category: 'crate', mask: 'player' },
  ],
  knife: { mask: 'crate' },
  bodies: [],
});

test("the pasted bits stand, and the scene's make way", () => {
  const pasted = readFilters(
    'const WALL = 1, FOE = 2, PLAYER = 4; const heroFilter = { category: PLAYER, mask: FOE };',
  );
  const { settings, notes } = mergeFilters(scene, pasted);
  expect(settings.categories.map(({ name }) => name)).toEqual(['WALL', 'FOE', 'PLAYER', 'crate']);
  expect(settings.filters).toMatchObject([
    { name: 'default', category: 1 },
    { name: 'hero', category: 4, mask: 2, color: '#112233' },
    { name: 'crate', category: 8, mask: 4 },
  ]);
  expect(settings.knife.mask).toBe(8);
  expect(notes).toEqual([
    'default is renamed WALL.',
    'player moves from bit 1 to bit 2 and is renamed PLAYER.',
    'crate moves from bit 2 to bit 3.',
  ]);
});

test('the pasted filters arrive as they are, and the rest behave among themselves as before', () => {
  fc.assert(
    fc.property(filterSets, filterSets, (own, pasted) => {
      const filters = own.filters.map((filter) => ({ ...DEFAULT_FILTER, ...filter }));
      const merge = mergeFilters({ ...EMPTY_SCENE, categories: own.categories, filters }, pasted);
      const after = new Map(merge.settings.filters.map((filter) => [filter.name, filter]));
      merge.filters.forEach(({ filter: { name } }, i) => {
        expect(after.get(name)).toMatchObject({ ...pasted.filters[i], name });
      });
      const kept = filters.filter(
        (filter) => !merge.filters.some(({ replaces }) => replaces === filter),
      );
      expect(appMatrix(kept.map(({ name }) => after.get(name)))).toEqual(appMatrix(kept));
      expect(() => parseScene({ ...EMPTY_SCENE, ...merge.settings })).not.toThrow();
    }),
    { seed: 8, numRuns: 200 },
  );
});

test('with no bit to move to, a category takes the pasted name', () => {
  const categories = Array.from({ length: 32 }, (_, bit) => ({ name: `c${bit}`, bit }));
  const { notes } = mergeFilters(
    { ...scene, categories },
    { categories: [{ name: 'FOG', bit: 9 }], filters: [] },
  );
  expect(notes).toEqual(['c9 is renamed FOG.']);
});

test('a merge that would pass the limit of filters is refused', () => {
  expect(() => mergeFilters(scene, loners(255))).toThrow(/limit of 256 filters/);
});
