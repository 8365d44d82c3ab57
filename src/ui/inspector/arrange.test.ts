import { describe, expect, test } from 'vitest';
import { addParts, nudgeSelection, select } from '../../canvas/state/selection';
import { restart } from '../../editor/actions/restart';
import { step } from '../../editor/actions/time';
import { undo } from '../../editor/history/undo';
import { change, live, type TestEditor, openEditor } from '../../editor/testing/work';
import { poseApply } from '../../geometry/pose';
import { vecDistance } from '../../geometry/vec';
import { anchorAt } from '../../scene/arranging/transform';
import { parseScene } from '../../scene/schema/parse';
import { jointEnds } from '../../scene/view/placement';
import { bodiesSubject, jointsSubject } from './subject';

let editor: TestEditor;

const view = () => editor.live.getState().view;
const scene = () => editor.work.getState().scene;
const ball = (id, position) => ({ id, shape: { type: 'circle', radius: 10 }, position });

/** A double pendulum, with a flag pinned to its lower bob. */
const SWING = parseScene({
  version: 1,
  world: { engine: 'box2d' },
  filters: [{ name: 'default', mask: 0 }],
  bodies: [
    ball('upper', [100, 0]),
    ball('lower', [200, 0]),
    ball('flag', [200, 30]),
    { ...ball('loose', [-100, 0]), velocity: [50, -200] },
  ],
  joints: [
    { id: 'top', type: 'rod', a: 'upper', anchorB: [0, 0] },
    { id: 'link', type: 'rod', a: 'upper', b: 'lower' },
    { id: 'hinge', type: 'pin', a: 'flag', b: 'lower', anchorA: [0, -30] },
  ],
});

function expectNoStrain() {
  for (const joint of view().joints) {
    const gap = vecDistance(...jointEnds(view(), joint)) - (joint.length ?? 0);
    expect(Math.abs(gap), joint.id).toBeLessThan(0.15);
  }
}

const nudge = (id) => () => {
  select({ bodies: [id] });
  return nudgeSelection(editor, [30, -20]);
};
const type = (subject, id, fields) => () =>
  subject(editor, view(), [id]).update('typing', () => fields);
const join = (fields) => () => {
  const point = poseApply(live(editor, 'loose'), [0, 0]);
  const joint = { id: 'new', a: 'loose', anchorA: [0, 0], ...fields(point) };
  return addParts(editor, 'new joint', () => ({ joints: [joint] }));
};

describe.each([0, 25])('at step %i, nothing jerks now or after Restart', (steps) => {
  test.each([
    ['moving a body between rods', nudge('upper')],
    ['moving a pinned body', nudge('flag')],
    ['moving the body that it is pinned to', nudge('lower')],
    ['typing a position', type(bodiesSubject, 'lower', { position: [50, 150] })],
    ['typing an angle', type(bodiesSubject, 'flag', { angle: 1 })],
    ['typing a length', type(jointsSubject, 'top', { length: 40 })],
    ['typing the length of a lower rod', type(jointsSubject, 'link', { length: 170 })],
    ["typing a rod's anchor", type(jointsSubject, 'top', { anchorB: [-40, -40] })],
    ["typing a pin's anchor", type(jointsSubject, 'hinge', { anchorB: [8, 0] })],
    [
      'adding a rod',
      join((point) => ({ type: 'rod', anchorB: [0, -300], length: vecDistance(point, [0, -300]) })),
    ],
    [
      'adding a pin',
      join((point) => ({ type: 'pin', b: 'upper', anchorB: anchorAt(view(), 'upper', point) })),
    ],
  ])('from %s', async (_, act) => {
    editor = await openEditor(SWING);
    await step(editor, steps);
    await act();
    expect(scene()).not.toEqual(SWING);
    expectNoStrain();
    await restart(editor);
    expectNoStrain();
    await undo(editor);
    await undo(editor);
    expect(scene()).toEqual(SWING);
  });
});

test('a typed length is kept, and slides all that hangs from the rod', async () => {
  editor = await openEditor(SWING);
  await step(editor, 25);
  await type(jointsSubject, 'top', { length: 50 })();
  expect(scene().joints.map(({ length }) => length)).toEqual([50, 100, undefined]);
  expect(scene().bodies.map(({ position }) => position[0])).toEqual([50, 150, 150, -100]);
});

test('one part of a velocity, typed in flight, leaves the other as it starts', async () => {
  editor = await openEditor(SWING);
  await step(editor, 25);
  await bodiesSubject(editor, view(), ['loose']).update('typing', ({ velocity }) => ({
    velocity: [80, velocity[1]],
  }));
  expect(live(editor, 'loose').velocity[1]).toBeGreaterThan(0);
  expect(scene().bodies[3].velocity).toEqual([80, -200]);
});

test("a script's patch changes only what it names", async () => {
  editor = await openEditor(SWING);
  await change(editor, 'upper', { position: [0, 50] });
  expect(scene().joints).toEqual(SWING.joints);
});
