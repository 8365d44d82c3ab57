import { expect, test } from 'vitest';
import { vecDistance } from '../../geometry/vec';
import { pathSegments } from '../joints/path';
import { parseScene } from '../schema/parse';
import { viewJointPath } from '../view/placement';
import { stillView } from '../view/still-view';
import { planCut } from './plan';
import { swipeAdvance, swipeStart } from './swipe';

function roped(fields, position = [0, 0], gravity = [0, 1000]) {
  return stillView(
    parseScene({
      version: 1,
      world: { gravity },
      bodies: [{ id: 'bob', shape: { type: 'circle', radius: 5 }, position }],
      joints: [{ id: 'rope', type: 'rope', a: 'bob', anchorB: [200, 0], ...fields }],
    }),
  );
}

const severs = (view, from, to) => planCut(view, from, to).joints.length > 0;

test.each([205, 240, 400, 2000])('a level rope of %d px is drawn about that long', (length) => {
  const view = roped({ length });
  const pieces = pathSegments(viewJointPath(view, view.joints[0]));
  const drawn = pieces.reduce((sum, piece) => sum + vecDistance(...piece), 0);
  expect(Math.abs(drawn / length - 1)).toBeLessThan(0.07);
});

test.each([1, -1])('a slack rope is severed where it sags, with gravity %d', (down) => {
  const view = roped({ length: 240 }, [0, 0], [0, 1000 * down]);
  expect(severs(view, [100, -20], [100, 20])).toBe(false);
  expect(severs(view, [100, 40 * down], [100, 80 * down])).toBe(true);
});

test('a rope is severed on each span and at a pulley, but not straight between its ends', () => {
  const view = roped({
    pulleys: [
      [0, -100],
      [200, -100],
    ],
  });
  expect(severs(view, [-10, -50], [10, -50])).toBe(true);
  expect(severs(view, [77, -110], [77, -90])).toBe(true);
  expect(severs(view, [190, -90], [210, -110])).toBe(true);
  expect(severs(view, [100, -20], [100, 20])).toBe(false);
});

test('a resting blade severs a rope that sags past it, and no other', () => {
  const [taut, slack] = [roped({ length: 200 }), roped({ length: 200 }, [60, 0])];
  const severed = (blade) => swipeAdvance(swipeStart(taut, blade), slack, blade).joints.length;
  for (let x = 100; x <= 160; x += 0.25) expect(severed([x, 20]), `at ${x}`).toBe(1);
  expect(severed([130, -5])).toBe(0);
  expect(severed([130, 90])).toBe(0);
});
