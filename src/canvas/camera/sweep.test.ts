import { expect, test } from 'vitest';
import { step } from '../../editor/actions/time';
import { live, openEditor } from '../../editor/testing/work';
import { boundsGrow, boundsOfPoints, boundsUnion } from '../../geometry/bounds';
import { parseScene } from '../../scene/schema/parse';
import { sceneBounds } from './framing';
import { sweptBounds } from './sweep';

const RADIUS = 20;
const ball = (id, position, more = {}) => ({
  id,
  shape: { type: 'circle', radius: RADIUS },
  position,
  airDrag: 0,
  ...more,
});
const rod = { id: 'rod', type: 'rod', a: 'bob', anchorB: [0, 0] };
const sceneOf = (fields) => parseScene({ version: 1, ...fields });

test.each([
  ['a pendulum', { bodies: [ball('bob', [300, 400])], joints: [rod] }],
  ['a pushed one', { bodies: [ball('bob', [0, 500], { velocity: [600, 0] })], joints: [rod] }],
  [
    'one on a static hook',
    {
      bodies: [ball('hook', [0, 0], { static: true }), ball('bob', [-400, 300])],
      joints: [{ id: 'rope', type: 'rope', a: 'hook', b: 'bob' }],
    },
  ],
  [
    'a weight on a spring',
    {
      bodies: [ball('bob', [0, 300])],
      joints: [{ ...rod, type: 'spring', stiffness: 8, damping: 0 }],
    },
  ],
])('%s opens with just the room that it goes on to use', async (_, fields) => {
  const scene = sceneOf({ world: { engine: 'box2d' }, ...fields });
  const editor = await openEditor(scene);
  const path = [];
  while (path.length < 60) {
    await step(editor, 4);
    path.push(live(editor, 'bob').position);
  }
  const start = boundsGrow(boundsOfPoints([scene.bodies.at(-1).position]), RADIUS);
  const used = boundsUnion(start, boundsGrow(boundsOfPoints(path), RADIUS));
  const room = sweptBounds(scene).reduce(boundsUnion, start);
  for (const side of Object.keys(used)) expect(Math.abs(room[side] - used[side])).toBeLessThan(15);
  expect(boundsUnion(sceneBounds(scene), room)).toEqual(sceneBounds(scene));
});

test('the end of a chain has room to hang straight down', () => {
  const bodies = [ball('bob', [200, 0]), ball('end', [500, 0])];
  const joints = [rod, { id: 'link', type: 'rod', a: 'bob', b: 'end' }];
  expect(sceneBounds(sceneOf({ bodies, joints }))).toMatchObject({ minX: -520, maxY: 520 });
});

test('no room is kept for what is held at both ends, or has nothing to move it', () => {
  const bodies = [ball('bob', [300, 400])];
  const joints = [rod, { ...rod, id: 'other', anchorB: [600, 0] }];
  expect(sweptBounds(sceneOf({ bodies, joints }))).toEqual([]);
  expect(sweptBounds(sceneOf({ bodies, joints: [rod], world: { gravity: [0, 0] } }))).toEqual([
    { minX: 280, minY: 380, maxX: 320, maxY: 420 },
  ]);
});
