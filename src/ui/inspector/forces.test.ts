import { beforeEach, expect, test } from 'vitest';
import { seek, step } from '../../editor/actions/time';
import { undo } from '../../editor/history/undo';
import { cutAt, openEditor } from '../../editor/testing/work';
import { parseScene } from '../../scene/schema/parse';
import { box } from '../../sim/testing/shapes';
import { forceSubject } from './subject';
import { switchThruster } from './switch-thruster';

/** The crate makes a quarter turn in 30 steps. */
const SCENE = {
  version: 1,
  world: { gravity: [0, 0] },
  bodies: [{ id: 'crate', shape: box(100), position: [0, -200], angularVelocity: Math.PI }],
  forces: [{ id: 'push', type: 'push', body: 'crate', force: [0, 2] }],
};

let editor;
const started = () => editor.work.getState().scene.forces[0];
const running = () => editor.live.getState().view.forces[0];
const change = (fields) => forceSubject(editor, running()).update('push', fields);

beforeEach(async () => {
  editor = await openEditor(parseScene(SCENE));
});

test('a push that becomes a thruster in mid-run keeps its way, now and in the start', async () => {
  await step(editor, 30);
  await switchThruster(editor, 'push', true);
  expect(running()).toMatchObject({ local: true, force: [expect.closeTo(2), expect.closeTo(0)] });
  expect(started()).toMatchObject({ local: true, force: [expect.closeTo(0), 2] });
  await change(({ force: [, y] }) => ({ force: [5, y] }));
  expect([started().force, running().force]).toEqual([
    [5, 2],
    [5, expect.closeTo(0)],
  ]);
  await undo(editor);
  await undo(editor);
  expect([started(), running()]).toMatchObject(Array(2).fill({ local: false, force: [0, 2] }));
});

test('an edit while rewound comes after a later one, and both hold', async () => {
  await step(editor, 10);
  await change(() => ({ period: 2, until: 3 }));
  await seek(editor, 2);
  expect(running().period).toBeUndefined();
  await change(() => ({ torque: 1 }));
  expect([started(), running()]).toMatchObject(Array(2).fill({ period: 2, until: 3, torque: 1 }));
  await change(() => ({ until: undefined }));
  expect(started()).not.toHaveProperty('until');
});

test('the push that a piece has inherited is edited in the start too', async () => {
  await cutAt(editor, 0);
  await change(() => ({ torque: 1 }));
  expect(running().body).not.toBe('crate');
  expect(started()).toMatchObject({ body: 'crate', torque: 1 });
});
