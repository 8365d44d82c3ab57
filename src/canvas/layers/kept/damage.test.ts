import { expect, test } from 'vitest';
import { parseScene } from '../../../scene/schema/parse';
import { stillView } from '../../../scene/view/still-view';
import { box } from '../../../sim/testing/shapes';
import { Damage } from './damage';

const PROJECTION = { width: 640, height: 64, scale: 1, left: 0, top: 0, pixel: 1 };
const scene = parseScene({
  version: 1,
  bodies: ['a', 'b', 'c', 'd'].map((id, at) => ({
    id,
    shape: box(4),
    position: [40 + 160 * at, 24],
  })),
});
const [a, b, c, d] = scene.bodies;
const viewOf = (bodies, step = 0) => ({ ...stillView({ ...scene, bodies }), step });

/** The left edge of each damaged area. */
function damaged(before, after, opacity?) {
  const damage = new Damage(PROJECTION, { view: before }, { view: after, opacity });
  return damage.areas().map(({ minX }) => minX);
}

test.each([
  ['nothing', [a, b, c, d], []],
  ['a removal', [a, c, d], [192]],
  ['a removal at the end', [a, b, c], [512]],
  ['an edit', [a, b, { ...c, color: '#ff0000' }, d], [352]],
  ['a new body', [a, { ...a, id: 'e', position: [104, 24] }, b, c, d], [96]],
  ['a change of order', [b, a, c, d], [32]],
])('%s damages only its own tiles', (_what, bodies, areas) => {
  expect(damaged(viewOf(scene.bodies), viewOf(bodies))).toEqual(areas);
});

test('a body that moves damages where it was and where it is, and its neighbour is drawn again', () => {
  const [before, after] = [viewOf(scene.bodies), viewOf([{ ...a, position: [200, 24] }, b, c, d])];
  const view = { ...after, bodies: scene.bodies };
  expect(damaged(before, view)).toEqual([32, 192]);
  expect(new Damage(PROJECTION, { view: before }, { view }).touching(view)).toEqual([0, 1]);
});

test('dimming damages what it dims, and a belt is damaged only when time passes', () => {
  const view = viewOf(scene.bodies);
  expect(damaged(view, view, ({ id }) => (id === 'b' ? 0.5 : 1))).toEqual([192]);
  const belt = [{ ...a, static: true, surfaceSpeed: 50 }];
  expect(damaged(viewOf(belt), viewOf(belt))).toEqual([]);
  expect(damaged(viewOf(belt), viewOf(belt, 1))).toEqual([16, 16, 16]);
});
