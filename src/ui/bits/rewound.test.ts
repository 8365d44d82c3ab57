import { beforeEach, expect, test } from 'vitest';
import { pinPair } from '../../editor/actions/fixes';
import { seek, step } from '../../editor/actions/time';
import { edit } from '../../editor/commands/edit';
import { filterNamed } from '../../filters/change';
import { planFlip } from '../../filters/flip';
import { moveCategoryEdits } from '../../scene/edits/categories';
import { parseScene } from '../../scene/schema/parse';
import { changeFilter, duplicateFilter, renameFilter } from './actions';
import { gridColumns } from './columns';
import { beginStroke } from './stroke';

connectInProcess();

const PAIR = { a: 'hero', b: 'enemy' };
const scene = () => sceneStore.getState().scene;
const shown = () => sceneStore.getState().settings;
const filter = (name) => filterNamed(scene().filters, name);

// The panels are left showing enemy and hero's bit 1. Later in the run, they are foe and bit 31.
beforeEach(async () => {
  await openScene(
    parseScene({
      version: 1,
      categories: ['default', 'hero', 'enemy'].map((name, bit) => ({ name, bit })),
      filters: [
        { name: 'hero', category: 2, mask: 5 },
        { name: 'enemy', category: 4, mask: 1 },
      ],
      bodies: [],
    }),
  );
  await step(10);
  await renameFilter('enemy', 'foe');
  await edit('move category', (settings) => moveCategoryEdits(settings, 1, 31));
  await seek(2);
});

test('a whole stroke paints the categories that were shown', async () => {
  const columns = gridColumns(shown().categories);
  const stroke = beginStroke({ row: { field: 'mask', filter: 'enemy' }, bits: 1, columns, x: 1 });
  stroke.reach(1);
  await step(0);
  stroke.reach(2);
  await step(0);
  expect(filter('foe').mask).toBe(0x80000005);
});

test('a fix joins the pair that was shown', async () => {
  await applyFix(planFlip(shown(), PAIR), shown().filters);
  expect(filter('foe').mask).toBe(0x80000001);
});

test('a pin holds the pair that was shown', async () => {
  await pinPair(PAIR, true);
  expect(scene().expectations).toEqual([{ a: 'hero', b: 'foe', collide: true }]);
});

test('typed values go to the filter that was shown', async () => {
  await changeFilter('change bits', 'enemy', { mask: 2, group: 3 });
  expect(filter('foe')).toMatchObject({ category: 4, mask: 0x80000000, group: 3 });
});

test.each([
  ['boss', () => renameFilter('enemy', 'boss')],
  ['a copy', () => duplicateFilter('enemy')],
])('%s is made from the filter that was shown', async (_name, act) => {
  await act();
  expect(scene().filters.at(-1)).toMatchObject({ category: 4, mask: 1 });
  expect(scene().filters.at(-1).name).not.toBe('foe');
});
