import { beforeEach, expect, test } from 'vitest';
import { readFilters } from '../../code/read/read';
import { applyFilters } from '../../editor/actions/code';
import { applyProposal, proposeCategoryRemoval } from '../../editor/actions/fixes';
import { seek, step } from '../../editor/actions/time';
import { edit } from '../../editor/commands/edit';
import { undo } from '../../editor/history/undo';
import { cutAt, live, openEditor } from '../../editor/testing/work';
import { lintScene } from '../../scene/diagnosis/lint';
import { parseScene } from '../../scene/schema/parse';
import { box } from '../../sim/testing/shapes';
import { saveCategory } from './actions';
import { removalEffects } from './dialogs/removal-effects';
import { fieldRows } from './rows';
import { writeBits } from './write-bits';

const SCENE = {
  version: 1,
  world: { gravity: [0, 0] },
  categories: ['default', 'iron', 'cork'].map((name, bit) => ({ name, bit })),
  filters: [{ name: 'nail', category: 'iron' }],
  bodies: [{ id: 'magnet', shape: box(100), position: [0, -200] }],
  forces: [{ id: 'pull', type: 'attraction', body: 'magnet', strength: 1, mask: ['iron', 'cork'] }],
};

let editor;
const rows = () => fieldRows(editor.live.getState().view.forces);
/** In the start, then in the running world. */
const masks = () =>
  [editor.work.getState().scene, editor.live.getState().view].map(({ forces }) =>
    forces.map(({ mask }) => mask),
  );

beforeEach(async () => {
  editor = await openEditor(parseScene(SCENE));
});

test('a cleared bit sinks that category alone, and undo floats it again', async () => {
  const floater = (id, x) => ({ id, filter: id, shape: box(40), position: [x, 0] });
  editor = await openEditor(
    parseScene({
      version: 1,
      categories: SCENE.categories,
      filters: ['iron', 'cork'].map((name) => ({ name, category: name })),
      bodies: [
        { id: 'pool', shape: box(400), position: [0, 200], static: true, sensor: true },
        floater('iron', -50),
        floater('cork', 50),
      ],
      forces: [{ id: 'fluid', type: 'fluid', body: 'pool', density: 0.002, drag: 13 }],
    }),
  );
  const depth = (id) => live(editor, id).position[1];
  await writeBits(editor, { row: rows()[0], bits: 0, within: 2 });
  await step(editor, 30);
  expect(depth('iron')).toBeGreaterThan(120);
  expect(depth('cork')).toBeCloseTo(0, 0);
  await undo(editor);
  await step(editor, 300);
  expect(depth('iron')).toBeCloseTo(0, 0);
});

test('the pieces of a field share a row, which also writes the start', async () => {
  await cutAt(editor, 0);
  expect(rows()).toMatchObject([{ name: 'pull', members: [{}, {}] }]);
  await writeBits(editor, { row: rows()[0], bits: 0, within: 2 });
  expect(masks()).toEqual([[4], [4, 4]]);
  await undo(editor);
  expect(masks()).toEqual([[6], [6, 6]]);
});

test('a moved category is followed by the start’s field, and by its pieces', async () => {
  await cutAt(editor, 0);
  await saveCategory(editor, 1, 'iron', 4);
  expect(masks()).toEqual([[20], [20, 20]]);
  await undo(editor);
  expect(masks()).toEqual([[6], [6, 6]]);
});

test('a bit that is cleared while rewound is the one on screen', async () => {
  await step(editor, 10);
  await saveCategory(editor, 1, 'iron', 4);
  await seek(editor, 2);
  expect(masks()).toEqual([[20], [6]]);
  await writeBits(editor, { row: rows()[0], bits: 0, within: 2 });
  expect(masks()).toEqual([[4], [4]]);
});

test('a move while rewound reaches a later field, and passes over one that is deleted later', async () => {
  await step(editor, 10);
  const force = { ...parseScene(SCENE).forces[0], id: 'later' };
  await edit(editor, 'swap', [
    { type: 'removeForce', id: 'pull' },
    { type: 'addForce', force },
  ]);
  await seek(editor, 2);
  await saveCategory(editor, 1, 'iron', 4);
  expect(masks()).toEqual([[20], [20]]);
});

test('deleting a category says what a field loses, and clears its bit', async () => {
  const { basis } = editor.work.getState();
  expect(removalEffects(basis, 2)).toEqual(['It is taken out of the mask of pull.']);
  expect(removalEffects(basis, 1)).toContain('A field stops acting on nail.');
  await applyProposal(editor, proposeCategoryRemoval(basis, 2));
  expect(masks()).toEqual([[2], [2]]);
});

test('pasted code that gives a category another bit takes the mask along', async () => {
  await applyFilters(editor, () => readFilters('const iron = 1 << 6;'));
  expect(masks()).toEqual([[68], [68]]);
});

test('lint accepts a bit that is there for a field, a region with no category, and what floats', () => {
  const contents = {
    ...SCENE,
    filters: [
      { name: 'boat', category: ['iron', 'cork'], mask: 0 },
      { name: 'water', category: 0 },
    ],
    bodies: [
      { id: 'shore', shape: box(10), static: true },
      { id: 'boat', shape: box(10), filter: 'boat' },
      { id: 'pool', shape: box(100), static: true, sensor: true, filter: 'water' },
    ],
  };
  const rules = (forces) => lintScene(parseScene({ ...contents, forces })).map(({ rule }) => rule);
  expect(rules([])).toEqual(['zero-category', 'falls-through', 'multi-bit-category']);
  expect(rules([{ id: 'fluid', type: 'fluid', body: 'pool', density: 1, mask: 'cork' }])).toEqual(
    [],
  );
});
