import { expect, test } from 'vitest';
import { parseScene } from '../../scene/schema/parse';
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

test('fine steps, which a physics lab begins with, are switched off', async () => {
  const fastest = { engine: 'box2d', sleep: true, substeps: 1 };
  const editor = await openEditor(
    parseScene({ version: 1, world: { ...fastest, fine: true }, bodies: [] }),
  );
  const world = () => editor.live.getState().view.settings.world;
  expect(speedUpChanges(world())).toEqual(['no fine steps']);
  await speedUp(editor);
  expect(world().fine).toBeUndefined();
  await undo(editor);
  expect(world().fine).toBe(true);
});
