import { beforeEach, expect, test } from 'vitest';
import { importKind } from '../../browser/importers';
import { step } from '../../editor/actions/time';
import { edit } from '../../editor/commands/edit';
import { undo } from '../../editor/history/undo';
import { type TestEditor, openEditor, openScene } from '../../editor/testing/work';
import { frozenJson } from '../../formats/testing/frozen';
import { parseScene } from '../../scene/schema/parse';
import { copySelection } from './clipboard';
import { pasteSelection } from './paste';
import {
  addParts,
  currentSelection,
  deleteSelection,
  duplicateSelection,
  select,
  selectAll,
} from './selection';

const ball = { type: 'circle', radius: 10 };
const SOURCE = parseScene({
  version: 1,
  categories: [
    { name: 'default', bit: 0 },
    { name: 'player', bit: 1 },
  ],
  filters: [
    { name: 'hero', category: 'player', mask: 'default' },
    { name: 'feeler', mask: 1 },
    { name: 'spare' },
  ],
  bodies: [
    {
      id: 'hero',
      shape: ball,
      position: [100, 100],
      filter: 'hero',
      sensors: [{ id: 'foot', shape: ball, filter: 'feeler' }],
    },
    { id: 'post', shape: ball, position: [200, 100], static: true },
  ],
  joints: [
    { id: 'rope', type: 'rod', a: 'hero', anchorB: [100, 0] },
    { id: 'leash', type: 'rod', a: 'post', b: 'hero' },
  ],
  emitters: [{ id: 'tap', body: { shape: ball, position: [400, 0] } }],
});
const EMPTY = parseScene({ version: 1, bodies: [] });
const scene = () => editor.work.getState().scene;

let editor: TestEditor;
beforeEach(async () => {
  editor = await openEditor(SOURCE);
});

test('a paste into another scene brings the filters and their names, as one undo step', async () => {
  select({ bodies: ['hero'] });
  const text = copySelection(editor);
  await openScene(editor, EMPTY);
  await pasteSelection(editor, text);
  expect(scene().bodies).toEqual([SOURCE.bodies[0]]);
  expect(scene().joints).toEqual([SOURCE.joints[0]]);
  expect(scene().categories).toEqual(SOURCE.categories);
  expect(scene().filters).toEqual(SOURCE.filters.filter(({ name }) => name !== 'spare'));
  await undo(editor);
  expect(scene()).toEqual(EMPTY);
});

test('a paste brings forces, scatter, hoops and tracks as they were', async () => {
  const labs = parseScene(frozenJson('labs-typed.json'));
  await openScene(editor, labs);
  selectAll(editor);
  const text = copySelection(editor);
  await openScene(editor, EMPTY);
  await pasteSelection(editor, text);
  const { bodies, emitters, forces } = labs;
  expect(scene()).toMatchObject({ bodies, emitters, forces });
});

test('each paste gets new ids and a place of its own, and keeps a filter that has changed', async () => {
  select({ bodies: ['hero'] });
  const text = copySelection(editor);
  const filter = { ...SOURCE.filters.find(({ name }) => name === 'hero'), mask: 0 };
  await edit(editor, 'bits', [{ type: 'putFilter', filter }]);
  await pasteSelection(editor, text);
  await pasteSelection(editor, text);
  expect(scene().bodies.slice(2)).toMatchObject([
    {
      id: 'hero 2',
      label: 'hero 2',
      position: [120, 80],
      filter: 'hero',
      sensors: [{ id: 'foot 2' }],
    },
    { id: 'hero 3', position: [140, 60] },
  ]);
  expect(scene().joints.at(-1)).toMatchObject({ a: 'hero 3', anchorB: [140, -40] });
  expect(currentSelection().bodies).toEqual(['hero 3']);
});

test('a paste that would be out of sight lands in the middle', async () => {
  select({ bodies: ['post'] });
  await pasteSelection(editor, copySelection(editor), {
    minX: 1000,
    minY: 1000,
    maxX: 1200,
    maxY: 1100,
  });
  expect(scene().bodies.at(-1).position).toEqual([1100, 1050]);
});

test('other text is left alone, and a damaged copy is refused', async () => {
  selectAll(editor);
  expect([importKind(copySelection(editor)), importKind('{"version": 1}')]).toEqual([
    'selection',
    'scene',
  ]);
  await expect(pasteSelection(editor, copySelection(editor).slice(0, -5))).rejects.toThrow(
    /cut short/,
  );
  expect(scene()).toEqual(SOURCE);
});

test('a chosen joint to a body that stays behind is fixed to the world', async () => {
  select({ bodies: ['hero'], joints: ['leash'] });
  await duplicateSelection(editor);
  const { b, ...leash } = scene().joints.at(-1);
  expect(b).toBeUndefined();
  expect(leash).toMatchObject({ a: 'hero 2', anchorB: [220, 80], length: 100 });
});

test('a copy of an emitted body is an ordinary body', async () => {
  await step(editor, 2);
  select({ bodies: ['tap-1'] });
  await duplicateSelection(editor);
  expect(scene().bodies).toHaveLength(3);
  expect(scene().bodies[2]).not.toHaveProperty('emitter');
});

test('new bodies that share a name get an id each', async () => {
  const [, post] = SOURCE.bodies;
  await addParts(editor, 'test', () => ({ bodies: [post, post] }));
  expect(currentSelection().bodies).toEqual(['post 2', 'post 3']);
});

test('everything can be deleted at once, and brought back', async () => {
  await step(editor, 2);
  selectAll(editor);
  await deleteSelection(editor);
  expect(editor.live.getState().view).toMatchObject({ bodies: [], joints: [], emitters: [] });
  await undo(editor);
  expect(scene()).toEqual(SOURCE);
});
