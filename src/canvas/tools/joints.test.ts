import { beforeEach, describe, expect, test } from 'vitest';
import { restart } from '../../editor/actions/restart';
import { step } from '../../editor/actions/time';
import { edit } from '../../editor/commands/edit';
import { cut } from '../../editor/commands/play';
import { undo } from '../../editor/history/undo';
import { live, openEditor } from '../../editor/testing/work';
import { planCut } from '../../scene/cutting/plan';
import { jointMisfit, jointPlay } from '../../scene/joints/kinds';
import { newSlidingMotor, newTurningMotor } from '../../scene/joints/new-motor';
import { parseScene } from '../../scene/schema/parse';
import { jointStance } from '../../scene/view/placement';
import { duplicateSelection, nudgeSelection, select } from '../state/selection';
import { takeBackUnfinished } from '../state/unfinished';
import { TOOLS } from './registry';

const ball = (id, position, radius = 20) => ({ id, shape: { type: 'circle', radius }, position });
const box = (id, position, width = 40, height = 40) => ({
  id,
  shape: { type: 'box', width, height },
  position,
});
const FLOOR = { ...box('floor', [0, 20], 4000, 40), static: true };

let editor;
const open = async (contents) =>
  (editor = await openEditor(parseScene({ version: 1, ...contents })));
const view = () => editor.live.getState().view;
const joints = () => editor.work.getState().scene.joints;
const near = (...numbers) => numbers.map((number) => expect.closeTo(number, 1));
const patch = (id, fields) => edit(editor, 'motor', [{ type: 'updateJoint', id, patch: fields }]);

/** Each stroke is a click at one point, or a drag between two. */
async function apply(name, ...strokes) {
  const tool = TOOLS[name]();
  for (const [from, to = from] of strokes) {
    const at = (point) => ({ editor, view: view(), point, pixel: 1, playing: false });
    tool.down(at(from));
    tool.up(at(to));
    await editor.schedule(() => {});
  }
  return tool;
}

function expectNoStrain(most = 0.15) {
  for (const joint of view().joints) {
    expect(jointMisfit(joint, jointStance(view(), joint)), joint.id).toBeLessThan(most);
  }
}

beforeEach(() => select({}));

describe.each(['matter', 'box2d'])('on %s', (engine) => {
  test.each([
    ['a box and small wheels', box('car', [0, -50], 200, 50), 30],
    ['a plank that is smaller than its wheels', box('car', [0, -55], 200, 16), 55],
    ['wheels whose hubs are under the box', box('car', [0, -62], 200, 40), 30],
  ])('%s make a car that drives to the right', async (_name, car, radius) => {
    const wheels = [-80, 80].map((x) => ball(`wheel${x}`, [x, -radius], radius));
    await open({ world: { engine }, bodies: [FLOOR, wheels[0], car, wheels[1]] });
    await apply('pin', [[-74, -radius - 5]], [[86, -radius + 3]]);
    expect(joints()).toMatchObject(
      wheels.map(({ id }) => ({ a: id, b: 'car', anchorA: [0, 0], collide: false })),
    );
    await patch('pin', { motor: newTurningMotor(view(), joints()[0]) });
    await step(editor, 240);
    expect(live(editor, 'car').position[0]).toBeGreaterThan(200);
    expect(Math.abs(live(editor, 'car').angle)).toBeLessThan(0.1);
  });

  test('a motor and its limits go to the piece that holds their anchor', async () => {
    const motor = { speed: -1, maxTorque: 100 };
    await open({ world: { engine }, ...ARM, joints: [{ ...ARM.joints[0], motor }] });
    await step(editor, 10);
    await cut(editor, (now) => planCut(now, [120, -200], [120, 200]));
    await step(editor, 50);
    const held = live(editor, view().joints[0].a);
    expect(held.shape.outline.some(([x]) => x === -100)).toBe(true);
    expect(held.angle).toBeCloseTo(-0.5, 1);
  });

  test('a new motor lifts an arm, and a lift to the end of its rail', async () => {
    await open({
      world: { engine },
      bodies: [box('arm', [-100, 0], 200, 20), box('lift', [300, 0], 100, 20)],
    });
    await apply('pin', [[-10, 0]]);
    await apply('slider', [
      [300, 0],
      [300, -80],
    ]);
    await patch('pin', { motor: newTurningMotor(view(), joints()[0]) });
    await patch('slider', { motor: newSlidingMotor(view(), joints()[1]) });
    await step(editor, 70);
    expect(live(editor, 'arm').angle).toBeGreaterThan(0.8);
    expect(Math.abs(live(editor, 'lift').position[1] + 80)).toBeLessThan(1);
  });
});

test('a pin that is dragged from a box to a hub still turns the wheel', async () => {
  await open({ bodies: [box('car', [0, 0], 100), ball('wheel', [100, 0])] });
  await apply('pin', [
    [0, 0],
    [103, 2],
  ]);
  expect(joints()).toMatchObject([{ a: 'wheel', b: 'car', anchorA: [0, 0], anchorB: [100, 0] }]);
});

test.each(['pin', 'weld', 'slider'])('a double click makes one %s', async (type) => {
  await open({ bodies: [{ ...box('small', [0, 0]), static: true }, box('large', [30, 0], 90)] });
  await apply(type, [[12, 12]], [[12, 12]]);
  expect(joints()).toMatchObject([{ type, a: 'large', b: 'small', collide: false }]);
  expectNoStrain();
});

test('a slider’s rail is the drag, in the coordinates of the body behind', async () => {
  await open({
    bodies: [{ ...box('frame', [0, 0], 300, 300), angle: Math.PI / 2 }, box('a', [50, 0])],
  });
  await apply('slider', [
    [50, 0],
    [50, 120],
  ]);
  expect(joints()).toMatchObject([{ a: 'a', b: 'frame', axis: near(1, 0), limits: [0, 120] }]);
});

describe('the Rope tool', () => {
  const WEIGHTS = {
    bodies: [box('left', [0, 200]), box('right', [100, 200]), { ...FLOOR, position: [0, 0] }],
  };

  test('makes a plain rope with a drag', async () => {
    await open(WEIGHTS);
    await apply('rope', [
      [0, 200],
      [0, 100],
    ]);
    expect(joints()).toMatchObject([{ a: 'left', anchorB: [0, 100], length: 100, pulleys: [] }]);
  });

  test('takes a pulley for each click, on a static body too, and ignores double clicks', async () => {
    await open(WEIGHTS);
    await apply('rope', [[0, 200]], [[0, 200]], [[0, 50]], [[100, 10]], [[100, 200]], [[100, 200]]);
    expect(joints()).toMatchObject([
      {
        a: 'left',
        b: 'right',
        pulleys: [
          [0, 50],
          [100, 10],
        ],
      },
    ]);
    expect(takeBackUnfinished()).toBe(false);
    await undo(editor);
    expect(joints()).toEqual([]);
  });

  test('ties off where a pulley is clicked again, and can begin on the world', async () => {
    await open(WEIGHTS);
    await apply('rope', [[0, 200]], [[0, 100]], [[-50, 100]], [[-50, 100]]);
    await apply('rope', [[300, 100]], [[200, 100]], [[100, 100]], [[100, 200]]);
    expect(joints()).toMatchObject([
      { a: 'left', anchorB: [-50, 100], pulleys: [[0, 100]], length: 150 },
      {
        a: 'right',
        anchorB: [300, 100],
        pulleys: [
          [100, 100],
          [200, 100],
        ],
        length: 300,
      },
    ]);
  });

  test('gives its last pulley back to Undo, and ends at Enter', async () => {
    await open(WEIGHTS);
    const tool = await apply('rope', [[0, 200]], [[0, 100]], [[-50, 100]]);
    takeBackUnfinished();
    tool.finish(editor);
    await editor.schedule(() => {});
    expect(joints()).toMatchObject([{ anchorB: [0, 100], pulleys: [] }]);
  });

  test('ends after its sixteenth pulley', async () => {
    await open(WEIGHTS);
    await apply('rope', [[0, 200]], ...Array.from({ length: 17 }, (_, i) => [[i * 20, 100]]));
    expect(joints()[0].pulleys).toHaveLength(16);
  });
});

const ATWOOD = {
  bodies: [box('left', [0, 200]), box('right', [100, 200], 50)],
  joints: [
    {
      id: 'j',
      type: 'rope',
      a: 'left',
      b: 'right',
      pulleys: [
        [0, 0],
        [100, 0],
      ],
    },
  ],
};
const LIFT = {
  bodies: [box('lift', [0, 0])],
  joints: [{ id: 'j', type: 'slider', a: 'lift', axis: [0, 1], limits: [-50, 100] }],
};
const ARM = {
  bodies: [box('arm', [100, 0], 200, 20)],
  joints: [{ id: 'j', type: 'pin', a: 'arm', anchorA: [-100, 0], limits: [-0.5, 0.5] }],
};
const BRACKET = {
  bodies: [...ARM.bodies, box('tip', [200, 20])],
  joints: [
    { ...ARM.joints[0], limits: undefined },
    {
      id: 'weld',
      type: 'weld',
      a: 'tip',
      b: 'arm',
      anchorA: [0, -20],
      anchorB: [100, 0],
      collide: false,
    },
  ],
};

describe('a selected joint’s handles', () => {
  async function handle(contents, ...strokes) {
    await open(contents);
    select({ joints: ['j'] });
    await apply('move', ...strokes);
    expectNoStrain();
    return joints()[0];
  }

  test('move, add and remove pulleys, and the rope stays taut', async () => {
    expect(
      await handle(ATWOOD, [
        [0, 0],
        [0, 50],
      ]),
    ).toMatchObject({
      pulleys: [
        [0, 50],
        [100, 0],
      ],
      length: expect.closeTo(350 + Math.hypot(100, 50)),
    });
    expect(
      (
        await handle(ATWOOD, [
          [50, 0],
          [50, -40],
        ])
      ).pulleys,
    ).toEqual([
      [0, 0],
      [50, -40],
      [100, 0],
    ]);
    expect(await handle(ATWOOD, [[18, -18]])).toMatchObject({
      pulleys: [[100, 0]],
      length: expect.closeTo(200 + Math.hypot(100, 200)),
    });
  });

  test('keep the pulleys in order when end A goes to the world', async () => {
    expect(
      await handle(ATWOOD, [
        [0, 200],
        [0, 100],
      ]),
    ).toMatchObject({
      a: 'right',
      pulleys: [
        [100, 0],
        [0, 0],
      ],
      length: 400,
    });
  });

  test('turn a rail and move its stops, but not past the body', async () => {
    expect(
      (
        await handle(LIFT, [
          [0, 128],
          [200, 0],
        ])
      ).axis,
    ).toEqual(near(1, 0));
    expect(
      (
        await handle(LIFT, [
          [16, 100],
          [30, 160],
        ])
      ).limits,
    ).toEqual([-50, 160]);
    expect(
      (
        await handle(LIFT, [
          [-16, -50],
          [0, 60],
        ])
      ).limits,
    ).toEqual([0, 100]);
  });

  test('move a pin’s limits', async () => {
    const upper = [34 * Math.cos(0.5), 34 * Math.sin(0.5)];
    expect((await handle(ARM, [upper, [0, 80]])).limits).toEqual(near(-0.5, Math.PI / 2));
  });
});

describe('a paused body that is dragged', () => {
  async function dragged(contents, id, from, to) {
    await open(contents);
    const before = joints();
    await apply('move', [from, to]);
    expect(joints()).toEqual(before);
    expectNoStrain();
    return live(editor, id);
  }

  test.each([260, 140])('to y = %d takes the other weight the other way', async (y) => {
    const { position } = await dragged(ATWOOD, 'right', [0, 200], [0, y]);
    expect(position).toEqual(near(100, 400 - y));
  });

  test('goes along its rail, as far as the stop', async () => {
    expect((await dragged(LIFT, 'lift', [0, 0], [30, 300])).position).toEqual(near(0, 100));
  });

  test('swings as far as its pin’s limit', async () => {
    expect((await dragged(ARM, 'arm', [150, 0], [0, 150])).angle).toBeCloseTo(0.5, 2);
  });

  test('takes along what is welded to it', async () => {
    expect((await dragged(BRACKET, 'tip', [150, 0], [0, 150])).position).toEqual(near(-20, 200));
  });
});

describe.each(Object.entries({ ATWOOD, LIFT, ARM, BRACKET }))('%s', (_name, contents) => {
  const { id } = contents.bodies.at(-1);

  test.each([0, 20])('is not jerked by a nudge and a copy after %d steps', async (steps) => {
    await open({ ...contents, world: { engine: 'box2d' } });
    if (steps > 0) await step(editor, steps);
    const play = () => jointPlay(view().joints[0], jointStance(view(), view().joints[0]));
    const before = play();
    select({ bodies: [id] });
    await nudgeSelection(editor, [30, -20]);
    expect(play()).toBeCloseTo(before);
    select({ bodies: contents.bodies.map((body) => body.id) });
    await duplicateSelection(editor);
    expect(view().joints).toHaveLength(2 * contents.joints.length);
    expectNoStrain(0.5);
    await restart(editor);
    expectNoStrain();
  });
});

test('a loose body takes along what is welded to it', async () => {
  await open({ ...BRACKET, joints: BRACKET.joints.slice(1) });
  await apply('move', [
    [50, 0],
    [80, 40],
  ]);
  expect(live(editor, 'tip').position).toEqual([230, 60]);
});
