import { beforeEach, expect, test } from 'vitest';
import { addParts, dropSvg } from '../../canvas/state/selection';
import { newBody } from '../../canvas/tools/new-body';
import { pinPair, applyProposal, proposeFlip } from '../../editor/actions/fixes';
import { seek, step } from '../../editor/actions/time';
import { edit } from '../../editor/commands/edit';
import { type TestEditor, openEditor } from '../../editor/testing/work';
import { filterNamed } from '../../filters/change';
import { moveCategoryEdits } from '../../scene/edits/categories';
import { parseScene } from '../../scene/schema/parse';
import {
  changeFilter,
  duplicateFilter,
  renameFilter,
  addFilterWithCategory,
  saveCategory,
} from './actions';
import { gridColumns } from './columns';
import { beginStroke } from './stroke';
import { chooseFilter } from './view-state';

let editor: TestEditor;

const PAIR = { a: 'hero', b: 'enemy' };
const scene = () => editor.work.getState().scene;
const shown = () => editor.work.getState().settings;
const filter = (name) => filterNamed(scene().filters, name);

// The panels are left showing enemy and hero's bit 1. Later in the run, they are foe and bit 31.
beforeEach(async () => {
  editor = await openEditor(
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
  await step(editor, 10);
  await renameFilter(editor, 'enemy', 'foe');
  await edit(editor, 'move category', (settings) => moveCategoryEdits(settings, 1, 31));
  await seek(editor, 2);
});

test('a whole stroke paints the categories that were shown', async () => {
  const columns = gridColumns(shown().categories);
  const stroke = beginStroke({
    editor,
    row: { field: 'mask', filter: 'enemy' },
    bits: 1,
    columns,
    x: 1,
  });
  stroke.reach(1);
  await step(editor, 0);
  stroke.reach(2);
  await step(editor, 0);
  expect(filter('foe').mask).toBe(0x80000005);
});

test('a fix joins the pair that was shown', async () => {
  await applyProposal(
    editor,
    proposeFlip(editor.work.getState().basis, { ...PAIR, collide: true }),
  );
  expect(filter('foe').mask).toBe(0x80000001);
});

test('a pin holds the pair that was shown', async () => {
  await pinPair(editor, PAIR, true);
  expect(scene().expectations).toEqual([{ a: 'hero', b: 'foe', collide: true }]);
});

test('typed values go to the filter that was shown', async () => {
  await changeFilter(editor, 'change bits', 'enemy', { mask: 2, group: 3 });
  expect(filter('foe')).toMatchObject({ category: 4, mask: 0x80000000, group: 3 });
});

test.each([
  ['boss', () => renameFilter(editor, 'enemy', 'boss')],
  ['a copy', () => duplicateFilter(editor, 'enemy')],
])('%s is made from the filter that was shown', async (_name, act) => {
  await act();
  expect(scene().filters.at(-1)).toMatchObject({ category: 4, mask: 1 });
  expect(scene().filters.at(-1).name).not.toBe('foe');
});

test('a new filter takes a category that is free after the later edits', async () => {
  await addFilterWithCategory(editor, 'coin');
  expect(scene().categories).toContainEqual({ name: 'coin', bit: 1 });
  expect(filter('coin').category).toBe(2);
});

test('a category is moved to the bit that was asked for by number', async () => {
  await saveCategory(editor, 1, 'player', 7);
  expect(scene().categories).toContainEqual({ name: 'player', bit: 7 });
  expect(filter('hero').category).toBe(128);
});

test.each([
  [
    'a drawn body',
    () =>
      addParts(editor, 'new ball', (view) => ({
        bodies: [newBody(view, 'ball', { type: 'circle', radius: 9 }, [0, 0])],
      })),
  ],
  ['a dropped SVG', () => dropSvg(editor, '<svg><rect width="9" height="9"/></svg>')],
])('%s takes the filter that was shown, though another has its name by now', async (_name, add) => {
  await seek(editor, 10);
  await renameFilter(editor, 'hero', 'enemy');
  await seek(editor, 2);
  chooseFilter('enemy');
  await add();
  expect(scene().bodies).toMatchObject([{ filter: 'foe' }]);
});
