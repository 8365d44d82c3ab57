import { expect, test } from 'vitest';
import { shapeScaled } from '../../geometry/shape';
import { vecDistance } from '../../geometry/vec';
import { applyEdits } from '../edits/apply';
import { Draft } from '../edits/draft';
import { parseScene } from '../schema/parse';
import { bodyCentre } from '../view/placement';
import { stillView } from '../view/still-view';
import { startTransformEdits } from './start-transform';
import { STILL } from './transform';

const WEDGE = {
  type: 'polygon',
  outline: [
    [0, 0],
    [30, 0],
    [0, 30],
  ],
};
const swing = (shape, position, angle = 0) =>
  parseScene({
    version: 1,
    bodies: [{ id: 'ball', shape, position, angle }],
    joints: [{ id: 'chain', type: 'rod', a: 'ball', anchorA: [0, 5], length: 200 }],
  });

function startAfter(start, now, change) {
  const ids = { bodies: ['ball'], joints: [], emitters: [] };
  const draft = new Draft(start);
  const transform = { ...STILL, pivot: [-20, 180], ...change };
  applyEdits(draft, startTransformEdits(start, stillView(now), ids, transform), 'none');
  return draft.toScene();
}

test.each([{ type: 'circle', radius: 20 }, WEDGE])(
  'a resize after a run changes only the size of a $type',
  (shape) => {
    const start = swing(shape, [-200, -5]);
    const { bodies, joints } = startAfter(start, swing(shape, [0, 195], 1), { scale: [2, 2] });
    expect(bodies[0].shape).toEqual(shapeScaled(start.bodies[0].shape, [2, 2]));
    expect(vecDistance(bodyCentre(bodies[0]), bodyCentre(start.bodies[0]))).toBeLessThan(1e-9);
    expect(bodies[0].angle).toBe(0);
    expect(joints).toEqual([{ ...start.joints[0], anchorA: [0, 10] }]);
  },
);

test('a turn after a run changes only the angle', () => {
  const ball = { type: 'circle', radius: 20 };
  const { bodies } = startAfter(swing(ball, [-200, -5]), swing(ball, [0, 195], 1), { turn: 0.5 });
  expect(bodies[0]).toMatchObject({ position: [-200, -5], angle: 1.5 });
});

test('a body that has not moved keeps the side that is not dragged', () => {
  const start = swing({ type: 'circle', radius: 20 }, [0, 200]);
  expect(startAfter(start, start, { scale: [2, 2] }).bodies[0].position).toEqual([20, 220]);
});
