import { beforeEach, describe, expect, it } from 'vitest';
import { filterNamed } from '../../filters/change';
import { moveCategoryEdits } from '../../scene/edits/categories';
import type { Edit } from '../../scene/run/commands';
import { parseScene } from '../../scene/schema/parse';
import { box, FLOOR } from '../../sim/testing/shapes';
import { seek, step } from '../actions/time';
import type { Editor } from '../editor';
import { undo } from '../history/undo';
import { change, live, openEditor, recordingOf } from '../testing/work';
import { edit } from './edit';

const SCENE = parseScene({
  version: 1,
  categories: [
    { name: 'ground', bit: 0 },
    { name: 'foes', bit: 1 },
  ],
  filters: [
    { name: 'enemy', category: 2, mask: 1 },
    { name: 'boss', category: 4, mask: 3 },
  ],
  bodies: [FLOOR, { id: 'crate', shape: box(100), position: [0, -200] }],
});

let editor: Editor;
beforeEach(async () => {
  editor = await openEditor(SCENE);
});

const scene = () => editor.work.getState().scene;
const filter = (name: string) => filterNamed(scene().filters, name);
const rename = (name: string, to: string): Edit => ({ type: 'renameFilter', name, to });

const setMask = (name: string, mask: number, gesture?: object) =>
  edit(
    editor,
    'mask',
    ({ filters }) => [{ type: 'putFilter', filter: { ...filterNamed(filters, name), mask } }],
    { gesture },
  );

/** Makes each edit at a step of its own, and goes back to before them all. */
async function later(...edits: (Edit | Edit[])[]) {
  for (const one of edits) {
    await step(editor, 5);
    await edit(editor, 'later', [one].flat());
  }
  await seek(editor, 2);
}

describe.each([
  ['a rename', [rename('enemy', 'foe')], 'foe'],
  ['another filter taking the name', [rename('enemy', 'foe'), rename('boss', 'enemy')], 'foe'],
  ['a swap', [rename('enemy', 'x'), rename('boss', 'enemy'), rename('x', 'boss')], 'boss'],
])('before %s', (_name, edits, finalName) => {
  beforeEach(() => later(...edits));

  it('a body gets the filter that was shown', async () => {
    await change(editor, 'crate', { filter: 'enemy' });
    await change(editor, 'floor', { friction: 1 });
    expect([live(editor, 'crate').filter, scene().bodies[1]!.filter]).toEqual([
      finalName,
      finalName,
    ]);
    expect(filter(finalName).category).toBe(2);
  });

  it('so do new bodies, although the first edit ends the rewind for the second', async () => {
    const add = (id: string) =>
      edit(editor, 'add', [
        { type: 'addBody', body: { ...SCENE.bodies[1]!, id, filter: 'enemy' } },
      ]);
    await Promise.all([add('a'), add('b')]);
    expect([live(editor, 'a').filter, live(editor, 'b').filter]).toEqual([finalName, finalName]);
  });

  it('a gesture changes the filter that was shown, to its end', async () => {
    const gesture = {};
    for (const mask of [8, 16]) await setMask('enemy', mask, gesture);
    expect(filter(finalName)).toMatchObject({ category: 2, mask: 16 });
    expect(scene().filters.find(({ category }) => category === 4)!.mask).toBe(3);
  });
});

it('keeps to the names that a gesture began with, although a seek goes back past a rename', async () => {
  await later(rename('enemy', 'foe'), rename('boss', 'enemy'));
  await seek(editor, 10);
  const gesture = {};
  await setMask('enemy', 8, gesture);
  await seek(editor, 2);
  await setMask('enemy', 16, gesture);
  expect([filter('foe').mask, filter('enemy').mask]).toEqual([1, 16]);
});

it("takes a script's names as those of the scene", async () => {
  await later(rename('enemy', 'foe'), rename('boss', 'enemy'));
  const edits: Edit[] = [{ type: 'updateBody', id: 'crate', patch: { filter: 'enemy' } }];
  await edit(editor, 'script', edits, { literal: true });
  expect(live(editor, 'crate').filter).toBe('enemy');
});

it('ignores a later rename that was undone', async () => {
  await later(rename('enemy', 'foe'));
  await seek(editor, 8);
  await undo(editor);
  await seek(editor, 2);
  await change(editor, 'crate', { filter: 'enemy' });
  expect(live(editor, 'crate').filter).toBe('enemy');
});

describe('before a filter is deleted', () => {
  const removal: Edit = { type: 'removeFilter', name: 'enemy', replacement: 'boss' };

  it('a body that is given it gets its replacement', async () => {
    await later(removal);
    await change(editor, 'crate', { filter: 'enemy' });
    expect(live(editor, 'crate').filter).toBe('boss');
  });

  it.each([[[removal]], [[removal, rename('boss', 'enemy')]]])(
    'a change to it is refused, and drops nothing',
    async (edits) => {
      await later(...edits);
      const before = recordingOf(editor);
      await expect(setMask('enemy', 8)).rejects.toThrow('A later edit deletes "enemy"');
      expect(recordingOf(editor)).toEqual(before);
    },
  );
});

it('gives a mask the category that was shown, wherever a later edit moves it', async () => {
  await later(moveCategoryEdits(SCENE, 1, 7));
  const { basis, settings } = editor.work.getState();
  expect([basis.filters, settings.filters]).toEqual([SCENE.filters, SCENE.filters]);
  await setMask('enemy', 0b11);
  expect(filter('enemy')).toMatchObject({ category: 1 << 7, mask: 1 | (1 << 7) });
});

it('says why a body that a later edit deletes cannot be changed, and lets it be deleted', async () => {
  const removal: Edit = { type: 'removeBody', id: 'crate' };
  await later(removal);
  await expect(change(editor, 'crate', { friction: 1 })).rejects.toThrow(
    'A later edit deletes "crate"',
  );
  await edit(editor, 'delete', [removal]);
  expect(editor.live.getState().view.bodies).toHaveLength(1);
});
