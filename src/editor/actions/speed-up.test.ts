import { expect, test } from 'vitest';
import { undo } from '../history/undo';
import { openEditor } from '../testing/work';
import { speedUp, speedUpChanges } from './speed-up';

test('the faster settings are one edit, however often asked for, which Undo takes back whole', async () => {
  const editor = await openEditor();
  const world = () => editor.live.getState().view.settings.world;
  const before = world();
  expect(speedUpChanges(before)).toEqual([
    'Box2D 3 as the engine',
    'sleep for resting bodies',
    '1 substep in place of 4',
  ]);
  await Promise.all([speedUp(editor), speedUp(editor)]);
  expect(world()).toEqual({ ...before, engine: 'box2d', sleep: true, substeps: 1 });
  expect(speedUpChanges(world())).toEqual([]);
  expect(speedUpChanges({ ...world(), substeps: 2 })).toEqual(['1 substep in place of 2']);
  await undo(editor);
  expect(world()).toEqual(before);
  expect(editor.work.getState().undoLabel).toBeNull();
});
