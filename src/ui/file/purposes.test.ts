import Matter from 'matter-js';
import { expect, test } from 'vitest';
import { sceneBounds } from '../../canvas/camera/framing';
import { newBody } from '../../canvas/tools/new-body';
import { importSvg } from '../../editor/actions/svg';
import { openEditor } from '../../editor/testing/work';
import { writeSceneFile } from '../../formats/file/write';
import { readSource } from '../../formats/source';
import { stillView } from '../../scene/view/still-view';
import { simulate } from '../../sim/testing/simulation';
import { BLANK_SCENES } from './purposes';

const box = (width, height, position, fields = {}) => ({ width, height, position, ...fields });
const floor = box(4000, 60, [0, 30], { static: true });

const TRIALS = {
  'a throw': [box(40, 40, [0, -500], { velocity: [400, -600] })],
  'a slide': [floor, box(60, 40, [0, -20], { velocity: [500, 0] })],
  'a bounce': [floor, box(40, 40, [0, -300], { restitution: 0.7 })],
  'a column': [floor, ...[0, 1, 2, 3, 4].map((at) => box(40, 40, [0, -20 - 40 * at]))],
};

/** A game that sets no more than the trial does. */
function inStockMatter(boxes, steps) {
  const engine = Matter.Engine.create();
  const bodies = boxes.map(({ width, height, position, velocity = [0, 0], ...fields }) => {
    const { static: isStatic = false, ...options } = fields;
    const body = Matter.Bodies.rectangle(...position, width, height, { isStatic, ...options });
    Matter.Body.setVelocity(body, { x: velocity[0] / 60, y: velocity[1] / 60 });
    return body;
  });
  Matter.Composite.add(engine.world, bodies);
  for (let step = 0; step < steps; step++) Matter.Engine.update(engine, 1000 / 60);
  return bodies.map(({ position }) => position);
}

/** The furthest that a box ends from the game's, px. They are drawn once the scene has been saved. */
async function gapFromGame(blank, boxes, steps = 120) {
  const scene = readSource(writeSceneFile(blank)).recording.start;
  const bodies = boxes.map(({ width, height, position, ...fields }, at) => ({
    ...newBody(stillView(scene), `box ${at}`, { type: 'box', width, height }, position),
    ...fields,
  }));
  const ours = (await simulate({ ...scene, bodies })).step(steps).bodies();
  const gaps = inStockMatter(boxes, steps).map(({ x, y }, at) =>
    Math.hypot(x - ours[at].centre[0], y - ours[at].centre[1]),
  );
  return Math.max(...gaps);
}

test.each(Object.entries(TRIALS))(
  'in a new game, %s goes as in stock Matter.js',
  async (_name, boxes) => {
    expect(await gapFromGame(BLANK_SCENES.game, boxes)).toBeLessThan(0.2);
  },
);

test('in a new sandbox, a throw does not', async () => {
  expect(await gapFromGame(BLANK_SCENES.sandbox, TRIALS['a throw'])).toBeGreaterThan(100);
});

test('the shapes of an SVG get the air drag of new bodies too', async () => {
  const editor = await openEditor(BLANK_SCENES.game);
  await importSvg(editor, '<svg><rect width="20" height="10"/></svg>');
  expect(editor.work.getState().scene.bodies).toMatchObject([{ airDrag: 0.6 }]);
});

test.each(Object.entries(BLANK_SCENES))('a new %s is built above the origin', (_name, scene) => {
  expect(sceneBounds(scene).maxY).toBe(0);
});
