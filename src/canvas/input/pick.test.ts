import { expect, test } from 'vitest';
import { parseScene } from '../../scene/schema/parse';
import { stillView } from '../../scene/view/still-view';
import { pickPart, pickCollider } from './pick';

const circle = (radius) => ({ type: 'circle', radius });
const square = (half) => [
  [-half, -half],
  [half, -half],
  [half, half],
  [-half, half],
];
const view = stillView(
  parseScene({
    version: 1,
    filters: [{ name: 'ghost', mask: 0 }],
    bodies: [
      {
        id: 'bob',
        shape: circle(20),
        filter: 'ghost',
        sensors: [{ id: 'eye', shape: circle(5), offset: [60, 0] }],
      },
      { id: 'zone', shape: circle(100), sensor: true },
      {
        id: 'frame',
        shape: { type: 'polygon', outline: square(50), holes: [square(30)] },
        position: [300, 0],
      },
    ],
    joints: [{ id: 'rod', type: 'rod', a: 'bob', anchorB: [0, -200] }],
    emitters: [{ id: 'tap', body: { shape: circle(10), position: [0, 70] } }],
  }),
);

test.each([
  ['a body under a larger one, whatever its mask', [0, 0], 'bob'],
  ['an attached sensor away from its body', [60, 0], 'eye'],
  ['a near miss', [353, 0], 'frame'],
  ['nothing in a hole', [300, 0], undefined],
])('pickThing finds %s', (_, point, id) => {
  expect(pickCollider(view, point, 5)?.id).toBe(id);
});

test.each([
  ['the body at the end of a rod', [0, 0], { kind: 'bodies', id: 'bob' }],
  ['a rod across a sensor', [2, -60], { kind: 'joints', id: 'rod' }],
  ['the owner of a sensor', [60, 0], { kind: 'bodies', id: 'bob' }],
  ['an emitter', [0, 80], { kind: 'emitters', id: 'tap' }],
])('pickPart finds %s', (_, point, part) => {
  expect(pickPart({ view, point, pixel: 1, coarse: false })).toEqual(part);
});
