import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_BITS, filtersCollide } from '../../filters/rule';
import { carryFilters } from './carry-filters';

const filter = (name, category, mask, group = 0) => ({
  name,
  category,
  mask,
  group,
  color: '#112233',
});
const named = (...names) => names.map((name, bit) => ({ name, bit }));

function carried(from, into) {
  const { edits, names } = carryFilters(from, into);
  const added = edits.filter(({ type }) => type === 'putFilter').map((edit) => edit.filter);
  const categories = edits.find(({ patch }) => patch)?.patch.categories ?? into.categories;
  const find = (name) => [...into.filters, ...added].find((one) => one.name === names.get(name));
  return { added, categories, find };
}

test('a category takes the bit that its name has in the new scene, or a free one', () => {
  const from = {
    categories: named('default', 'enemy', 'bullet', 'unused'),
    filters: [filter('shot', 4, 2)],
  };
  const into = { categories: named('default', 'player', 'enemy'), filters: [] };
  const { added, categories } = carried(from, into);
  expect(categories).toEqual(named('default', 'player', 'enemy', 'bullet'));
  expect(added).toEqual([filter('shot', 8, 4)]);
});

test('a name that means other bits is numbered, once', () => {
  const from = { categories: named('default'), filters: [filter('hero', 1, 0)] };
  const into = { categories: named('default'), filters: [filter('hero', 1, ALL_BITS)] };
  const { added } = carried(from, into);
  expect(added).toEqual([filter('hero 2', 1, 0)]);
  expect(carried(from, { ...into, filters: [...into.filters, ...added] }).added).toEqual([]);
});

test('says so when no bit is left', () => {
  const into = {
    categories: named(...Array.from({ length: 32 }, (_, bit) => `c${bit}`)),
    filters: [],
  };
  const from = { categories: named('extra'), filters: [filter('one', 1, 1)] };
  expect(() => carryFilters(from, into)).toThrow(/no bit left for the category "extra"/);
});

test('carried filters treat each other as they did before', () => {
  const bits = fc.oneof(
    fc.nat(63),
    fc.nat(63).map((value) => ~value >>> 0),
  );
  const registry = fc.record({
    categories: fc.shuffledSubarray(['a', 'b', 'c', 'd', 'e', 'f']).map((names) => named(...names)),
    filters: fc
      .array(fc.tuple(fc.nat(63), bits, fc.integer({ min: -1, max: 1 })), { maxLength: 5 })
      .map((all) => all.map((values, index) => filter(`f${index}`, ...values))),
  });
  const property = fc.property(registry, registry, (from, into) => {
    const { find } = carried(from, into);
    const matrix = (filters) => filters.map((a) => filters.map((b) => filtersCollide(a, b)));
    expect(matrix(from.filters.map(({ name }) => find(name)))).toEqual(matrix(from.filters));
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});
