import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bitsHave } from '../../filters/bits';
import { lintFilters } from '../../filters/lint';
import { anyFilterSet, differingPairs, outcomeKey } from '../../filters/testing/any-filters';
import { EMPTY_SCENE } from '../model/defaults';
import { parseScene } from '../schema/parse';
import { applyEdits } from './apply';
import {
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

const sixteenBitGame = parseScene({
  version: 1,
  categories: ['default', 'hero', 'enemy', 'shot', 'spare'].map((name, bit) => ({ name, bit })),
  filters: [
    { name: 'default', category: 1, mask: 0xffff },
    { name: 'hero', category: 2, mask: 0xfff7 },
    { name: 'enemy', category: 4, mask: 0xffff },
    { name: 'shot', category: 8, mask: 4 },
  ],
  knife: { mask: 0xffff },
  bodies: [],
});

test('0xFFFF still means everything once a category has moved past bit 15', () => {
  const after = edited(sixteenBitGame, moveCategoryEdits(sixteenBitGame, 2, 20));
  expect(after.filters.map(({ mask }) => mask)).toEqual([
    0xffffffff,
    0xfffffff7,
    0xffffffff,
    2 ** 20,
  ]);
  expect(after.knife.mask).toBe(0xffffffff);

  const below = edited(sixteenBitGame, moveCategoryEdits(sixteenBitGame, 2, 15));
  expect(below.filters.map(({ mask }) => mask)).toEqual([0xffff, 0xfff7, 0xffff, 2 ** 15]);
});

test('no run of moves gives a sound 16-bit game a finding', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(4), fc.nat(31))), (moves) => {
      const after = moves.reduce(
        (scene, [index, to]) =>
          edited(scene, moveCategoryEdits(scene, scene.categories[index].bit, to)),
        sixteenBitGame,
      );
      expect(lintFilters(after)).toEqual([]);
    }),
    { seed: 6, numRuns: 300 },
  );
});

test('0xFFFF with a high bit ticked is not taken for a list', () => {
  const filters = [
    { ...sixteenBitGame.filters[0], mask: 0x10ffff },
    { ...sixteenBitGame.filters[1], category: 0x100000, mask: 1 },
  ];
  expect(lintFilters({ ...sixteenBitGame, filters })).toEqual([]);
});
