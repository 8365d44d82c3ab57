import { expect, test } from 'vitest';
import { EMPTY_SCENE } from '../../scene/model/defaults';
import { parseScene } from '../../scene/schema/parse';
import { stillView } from '../../scene/view/still-view';
import { GROUND } from '../state/ground';
import { fitFraming, momentBounds, sceneBounds } from './framing';

const bounds = (minX, minY, maxX, maxY) => ({ minX, minY, maxX, maxY });
const ball = (id, position, velocity) => ({
  id,
  shape: { type: 'circle', radius: 10 },
  position,
  velocity,
});
const sceneOf = (fields) => parseScene({ version: 1, ...fields });

test('a fit centres the bounds in the clear part of the canvas', () => {
  expect(fitFraming(bounds(0, 0, 1000, 200), bounds(100, 50, 600, 450))).toEqual({
    origin: [-200, -400],
    scale: 0.5,
  });
});

test('a lone ball is shown with room around it', () => {
  expect(sceneBounds(sceneOf({ bodies: [ball('a', [0, 0])] }))).toEqual(
    bounds(-250, -150, 250, 150),
  );
});

test('a new scene opens on positive heights', () => {
  expect(sceneBounds(EMPTY_SCENE)).toEqual(bounds(0, -600, 800, 0));
});

test('of the offered ground only the middle is framed, but any other floor is framed whole', () => {
  const built = sceneOf({ bodies: [GROUND, ball('a', [990, -10])] });
  expect(momentBounds(built, stillView(built))).toEqual(bounds(0, -540, 1000, 60));
  const own = sceneOf({ bodies: [{ ...GROUND, shape: { ...GROUND.shape, height: 400 } }] });
  expect(sceneBounds(own)).toEqual(bounds(-9600, -170, 10_400, 230));
});

test('a scene opens on its own view, or else on its bodies, anchors and emitters', () => {
  const contents = {
    bodies: [ball('bob', [0, 0])],
    joints: [{ id: 'rod', type: 'rod', a: 'bob', anchorB: [0, -300] }],
    emitters: [{ id: 'tap', body: { shape: { type: 'circle', radius: 5 }, position: [600, 0] } }],
  };
  expect(sceneBounds(sceneOf(contents))).toEqual(bounds(-10, -300, 605, 10));
  expect(sceneBounds(sceneOf({ ...contents, view: bounds(0, 0, 9, 9) }))).toEqual(
    bounds(0, 0, 9, 9),
  );
});

test('zoom to fit takes in what has moved, but not what is falling away', () => {
  const start = sceneOf({ bodies: [ball('a', [0, 0]), ball('b', [600, 400])] });
  const now = sceneOf({
    bodies: [ball('a', [0, 500], [0, 50]), ball('b', [200, 9000], [0, 4000])],
  });
  expect(momentBounds(start, stillView(now))).toEqual(bounds(-10, -10, 610, 510));
});

test('a platform is shown with the whole of its path', () => {
  const deck = { ...ball('deck', [0, 0]), static: true, motion: { travel: [2000, 0] } };
  expect(sceneBounds(sceneOf({ bodies: [deck] }))).toMatchObject({ minX: -10, maxX: 2010 });
});
