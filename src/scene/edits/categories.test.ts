import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bitsHave } from '../../filters/bits';
import { anyFilterSet, differingPairs, outcomeKey } from '../../filters/testing/any-filters';
import { EMPTY_SCENE } from '../model/defaults';
import { parseScene } from '../schema/parse';
import { applyEdits } from './apply';
import {
  categoryUsers,
  forgetCategoryEdits,
  moveCategoryEdits,
  planCategoryRemoval,
  putFilters,
} from './categories';
import { Draft } from './draft';

const anyBit = fc.oneof(fc.constantFrom(0, 1, 2, 31), fc.nat(31));
const anyScene = fc.tuple(anyFilterSet, fc.integer()).map(([set, mask]) => ({
  ...EMPTY_SCENE,
  ...set,
  knife: { mask: mask >>> 0, static: false },
}));

function edited(scene, edits) {
  const draft = new Draft(scene);
  applyEdits(draft, edits, 'none');
  return draft.toScene();
}

test('moving a category changes no pair, no name of a set bit, and nothing that the knife cuts', () => {
  const meaning = ({ categories, filters, knife }) =>
    filters.map(({ category, mask }) => ({
      names: categories.map(({ name, bit }) => [
        name,
        bitsHave(category, bit),
        bitsHave(mask, bit),
      ]),
      cut: (knife.mask & category) !== 0,
    }));
  fc.assert(
    fc.property(anyScene, anyBit, anyBit, (scene, from, to) => {
      const after = edited(scene, moveCategoryEdits(scene, from, to));
      expect(differingPairs(scene.filters, after.filters)).toEqual([]);
      expect(meaning(after)).toEqual(meaning(scene));
      expect(after.categories.find(({ bit }) => bit === to)?.name).toBe(
        scene.categories.find(({ bit }) => bit === from)?.name,
      );
    }),
    { seed: 4, numRuns: 1000 },
  );
});

test('deleting a category flips exactly the pairs that were shown', () => {
  fc.assert(
    fc.property(anyScene, anyBit, (scene, bit) => {
      const after = edited(scene, [
        ...forgetCategoryEdits(scene, bit),
        ...putFilters(planCategoryRemoval(scene, bit).filters),
      ]);
      expect(differingPairs(scene.filters, after.filters)).toEqual(
        planCategoryRemoval(scene, bit).others.map(outcomeKey).sort(),
      );
      expect(after.filters.filter(({ category }) => bitsHave(category, bit))).toEqual([]);
    }),
    { seed: 5, numRuns: 1000 },
  );
});

test('the users of a category are those that say something about it', () => {
  const scene = parseScene({
    version: 1,
    filters: [
      { name: 'enemy', category: 4 },
      { name: 'shot', category: 8, mask: 4 },
      { name: 'ghost', category: 16, mask: ~4 },
    ],
    bodies: [],
  });
  expect(categoryUsers(scene, 2)).toEqual({
    being: ['enemy'],
    hitting: ['shot'],
    sparing: ['ghost'],
  });
});
