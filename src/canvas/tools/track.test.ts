import { beforeEach, expect, test } from 'vitest';
import { undo } from '../../editor/history/undo';
import { openEditor } from '../../editor/testing/work';
import { poseApply } from '../../geometry/pose';
import { trackLine } from '../../geometry/track';
import { vecAdd, vecPerp, vecScale, vecSub, vecUnit } from '../../geometry/vec';
import { parseScene } from '../../scene/schema/parse';
import { simulate } from '../../sim/testing/simulation';
import { optionsStore } from '../state/options';
import { duplicateSelection, select } from '../state/selection';
import { takeBackUnfinished } from '../state/unfinished';
import { TOOLS } from './registry';

const VALLEY = [
  [0, 0],
  [200, 150],
  [400, 40],
];

let editor;
const settled = () => editor.schedule(() => {});
const bodies = () => editor.work.getState().scene.bodies;
const points = (body = bodies()[0]) => body.shape.points.map((point) => poseApply(body, point));
const clicks = (...places) => places.map((place) => [place]);

/** Each stroke is the points that the pointer passes while it is down. */
async function work(tool, ...strokes) {
  for (const stroke of strokes) {
    const at = (point) => ({
      editor,
      view: editor.live.getState().view,
      point,
      pixel: 1,
      playing: false,
    });
    tool.down(at(stroke[0]));
    for (const point of stroke) tool.move(at(point));
    tool.up(at(stroke.at(-1)));
    await settled();
  }
  return tool;
}

const drawValley = () => work(TOOLS.track(), ...clicks(...VALLEY, VALLEY[2]));

beforeEach(async () => {
  select({});
  editor = await openEditor(parseScene({ version: 1, bodies: [] }));
});

test('clicks make a static track, which ends on the last point or closes on the first', async () => {
  await drawValley();
  await work(TOOLS.track(), ...clicks(...VALLEY, [2, 2]));
  expect(bodies().map((body) => [body.static, points(body)])).toEqual([
    [true, VALLEY],
    [true, [...VALLEY, VALLEY[0]]],
  ]);
});

test('Undo takes back one point, and Escape all of them', async () => {
  const tool = await work(TOOLS.track(), ...clicks(...VALLEY));
  expect(tool.cancel()).toBe(true);
  expect(tool.finish(editor)).toBe(false);
  await work(tool, ...clicks(...VALLEY));
  takeBackUnfinished();
  tool.finish(editor);
  await settled();
  expect(bodies().map((body) => points(body))).toEqual([VALLEY.slice(0, 2)]);
});

test.each([1, 2])('a ball keeps its energy for 10 s on shaky stroke %d', async (seed) => {
  const shake = () => ((seed = (seed * 16807) % 2147483647) % 5) - 2;
  const stroke = Array.from({ length: 200 }, (_, at) => {
    const x = 4 * at - 400;
    return [x + shake(), Math.round(260 - (x * x) / 600 + 8 * Math.sin(x / 90)) + shake()];
  });
  await work(TOOLS.track(), stroke);
  const track = { ...bodies()[0], friction: 0 };
  const [from, to] = trackLine(track.shape)
    .points.slice(15)
    .map((point) => poseApply(track, point));
  const position = vecAdd(from, vecScale(vecPerp(vecUnit(vecSub(to, from))), -10.05));
  const sim = await simulate({
    world: { engine: 'box2d', fine: true, gravity: [0, 1000] },
    bodies: [track, { id: 'ball', shape: { type: 'circle', radius: 10 }, position }],
  });
  const end = sim.step(600).body('ball');
  const height = Math.hypot(...end.velocity) ** 2 / 2000 + 250 - end.position[1];
  expect(Math.abs(height / (250 - position[1]) - 1)).toBeLessThan(0.01);
  expect(sim.events()).toHaveLength(1);
});

test('with Move, a point is dragged, added and removed, each as one undo step', async () => {
  const straight = [
    [0, 0],
    [200, 100],
  ];
  await work(TOOLS.track(), ...clicks(...straight, straight[1]));
  const move = await work(TOOLS.move(), [
    [100, 50],
    [90, 120],
  ]);
  expect(points()).toEqual([
    [0, 0],
    [90, 120],
    [200, 100],
  ]);
  await work(
    move,
    [
      [0, 0],
      [-30, 10],
    ],
    ...clicks([200, 100]),
  );
  expect(move.remove(editor)).toBe(true);
  await settled();
  expect(points()).toEqual([
    [-30, 10],
    [90, 120],
  ]);
  for (let step = 0; step < 3; step++) await undo(editor);
  expect(points()).toEqual(straight);
});

test('a corner of the box resizes a track, clear of the handle of the point that is there', async () => {
  await work(TOOLS.track(), ...clicks([0, 0], [200, 100], [200, 100]));
  await work(TOOLS.move(), [
    [220, 120],
    [420, 170],
  ]);
  expect(points()).toEqual([
    [0, 0],
    [400, 150],
  ]);
});

test('a closed track stays closed when its first point moves', async () => {
  await work(TOOLS.track(), ...clicks(...VALLEY, VALLEY[0]));
  await work(TOOLS.move(), [VALLEY[0], [-20, 30]]);
  expect(points()).toEqual([[-20, 30], VALLEY[1], VALLEY[2], [-20, 30]]);
});

test('a track and a hoop are copied whole', async () => {
  await drawValley();
  optionsStore.setState({ hoop: true });
  await work(TOOLS.ball(), [
    [200, 0],
    [250, 0],
  ]);
  optionsStore.setState({ hoop: false });
  expect(bodies()[1]).toMatchObject({ id: 'hoop', shape: { radius: 50, innerRadius: 45 } });
  select({ bodies: ['track', 'hoop'] });
  await duplicateSelection(editor);
  const shapes = bodies().map(({ shape }) => shape);
  expect(shapes.slice(2)).toEqual(shapes.slice(0, 2));
});
