import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../edits/apply';
import { Draft } from '../edits/draft';
import { jointMisfit, jointPlay } from '../joints/kinds';
import { parseScene } from '../schema/parse';
import { jointStance, viewJointPath } from '../view/placement';
import { stillView } from '../view/still-view';
import { copyParts, partsShifted } from './copy';
import { withJointsFitted } from './fit-joints';
import { partsIds } from './parts';
import { STILL, transformEdits, transformPoint } from './transform';

const shape = { type: 'box', width: 40, height: 20 };
const PAIR = { a: 'one', b: 'two' };

/** Its pin has turned 0.2 rad, its sliders have travelled, and its rope has 30 px of slack. */
const MACHINE = parseScene({
  version: 1,
  bodies: [
    { id: 'one', shape, position: [0, 0], angle: 0.7 },
    { id: 'two', shape, position: [100, 0], angle: Math.PI / 2 },
  ],
  joints: [
    {
      id: 'pin',
      type: 'pin',
      ...PAIR,
      anchorB: [0, 100],
      limits: [-0.1, 0.5],
      restAngle: 0.5 - Math.PI / 2,
      motor: { speed: 2, maxTorque: 1 },
    },
    { id: 'weld', type: 'weld', ...PAIR },
    { id: 'wall', type: 'weld', a: 'one' },
    {
      id: 'slider',
      type: 'slider',
      ...PAIR,
      axis: [2, 0],
      limits: [-10, 60],
      restOffset: [-25, 100],
    },
    { id: 'rail', type: 'slider', a: 'two', limits: [0, 90], restOffset: [60, 0] },
    {
      id: 'rope',
      type: 'rope',
      ...PAIR,
      pulleys: [
        [0, -50],
        [100, -50],
      ],
      length: 230,
    },
  ],
});
const PLAYS = { pin: 0.2, weld: 0, wall: 0, slider: 25, rail: 40, rope: 30 };
const ALL = partsIds(MACHINE);

function after(edits, scene = MACHINE) {
  const draft = new Draft(scene);
  applyEdits(draft, edits, 'none');
  return stillView(draft.toScene());
}

function expectUnstrained(view, plays?) {
  for (const joint of view.joints) {
    const stance = jointStance(view, joint);
    expect(jointMisfit(joint, stance), joint.id).toBeLessThan(1e-5);
    if (plays) expect(jointPlay(joint, stance), joint.id).toBeCloseTo(plays[joint.id], 5);
  }
}

const pathOf = (view, id) =>
  viewJointPath(
    view,
    view.joints.find((joint) => joint.id === id),
  );
const near = (point) => point.map((part) => expect.closeTo(part, 5));
const number = (min, max) => fc.double({ min, max, noNaN: true });

test('moving and turning any part leaves every joint its play, and no strain', () => {
  const ids = fc.record({
    bodies: fc.subarray([...ALL.bodies]),
    joints: fc.subarray([...ALL.joints]),
  });
  fc.assert(
    fc.property(ids, number(-3, 3), number(-200, 200), (chosen, turn, x) => {
      const transform = { ...STILL, turn, shift: [x, 20] } as const;
      const edits = transformEdits(stillView(MACHINE), { ...chosen, emitters: [] }, transform);
      expectUnstrained(after(edits), PLAYS);
    }),
  );
});

test('a whole machine takes its rails and pulleys along as it turns and grows', () => {
  const transform = { ...STILL, turn: 1, scale: [2, 2], shift: [5, 9] } as const;
  const before = stillView(MACHINE);
  const view = after(transformEdits(before, ALL, transform));
  expectUnstrained(view, { ...PLAYS, slider: 50, rail: 80, rope: 60 });
  const moved = (points) => points.map((point) => near(transformPoint(transform, point)));
  for (const id of ['slider', 'rail']) expect(pathOf(view, id)).toEqual(moved(pathOf(before, id)));
  expect(view.joints.at(-1)).toMatchObject({
    pulleys: moved([
      [0, -50],
      [100, -50],
    ]),
  });
});

test.each([
  ['both', ['one', 'two'], 1],
  ['only a', ['one'], 1],
  ['only b', ['two'], -1],
])('a copy of %s of its bodies keeps each joint as it is', (_name, bodies, way) => {
  const parts = partsShifted(copyParts(stillView(MACHINE), { ...ALL, bodies }), [300, 40]);
  const view = stillView({ ...MACHINE, ...parts });
  expectUnstrained(view, { ...PLAYS, pin: 0.2 * way });
  expect(parts.joints[0]).toMatchObject({ motor: { speed: 2 * way } });
});

test('a typed pose is fitted, and limits give way no further than they must', () => {
  const patch = { position: [-30, -90], angle: 3 } as const;
  const view = after(withJointsFitted(MACHINE, [{ type: 'updateBody', id: 'one', patch }]));
  expectUnstrained(view);
  expect(jointPlay(view.joints[0], jointStance(view, view.joints[0]))).toBeCloseTo(0.5);
});

test('a shorter rope lifts its weight, and a longer one goes slack', () => {
  const scene = { ...MACHINE, joints: MACHINE.joints.slice(-1) };
  const positionWith = (length) =>
    after(withJointsFitted(scene, [{ type: 'updateJoint', id: 'rope', patch: { length } }]), scene)
      .bodies[0].position;
  expect(positionWith(180)).toEqual(near([0, -20]));
  expect(positionWith(300)).toEqual([0, 0]);
});
