import { beforeEach, describe, expect, test } from 'vitest';
import { restart } from '../../../editor/actions/restart';
import { step } from '../../../editor/actions/time';
import { cut } from '../../../editor/commands/play';
import { undo } from '../../../editor/history/undo';
import { live, liveIds, openEditor } from '../../../editor/testing/work';
import { vecAdd, vecDistance } from '../../../geometry/vec';
import { planCut } from '../../../scene/cutting/plan';
import { parseScene } from '../../../scene/schema/parse';
import { bodyCentre } from '../../../scene/view/placement';
import { currentSelection, nudgeSelection, select } from '../../state/selection';
import { createMoveTool } from './tool';

const ball = (id, position, radius = 16) => ({ id, shape: { type: 'circle', radius }, position });
const open = (contents) => openEditor(parseScene({ version: 1, ...contents }));
const sceneOf = (editor) => editor.work.getState().scene;

async function drag(editor, from, to, more = {}) {
  const { view } = editor.live.getState();
  const at = (point) => ({ editor, view, point, pixel: 1, playing: false, ...more });
  const tool = createMoveTool();
  tool.down(at(from));
  tool.up(at(to));
  await editor.schedule(() => {});
}

function expectAt(body, [x, y], digits = 3) {
  expect(body.position[0]).toBeCloseTo(x, digits);
  expect(body.position[1]).toBeCloseTo(y, digits);
}

beforeEach(() => select({}));

test('the repeats of a held arrow key that wait for their turn become one edit', async () => {
  const editor = await open({ bodies: [ball('puck', [0, 0])] });
  select({ bodies: ['puck'] });
  const held = {};
  await Promise.all([1, 2, 3].map(() => nudgeSelection(editor, [10, 0], held)));
  expect(editor.work.getState().run).toHaveLength(1);
  await nudgeSelection(editor, [10, 0], held);
  expectAt(live(editor, 'puck'), [40, 0]);
  await undo(editor);
  expectAt(live(editor, 'puck'), [0, 0]);
});

describe.each(['matter', 'box2d'])('a paused pendulum on %s', (engine) => {
  const pendulum = (position = [0, 200]) =>
    open({
      world: { engine },
      bodies: [ball('bob', position)],
      joints: [{ id: 'rod', type: 'rod', a: 'bob', anchorB: [0, 0] }],
    });

  test('swings aside at its length, as one undo step', async () => {
    const editor = await pendulum();
    const before = sceneOf(editor);
    await drag(editor, [0, 200], [300, 300]);
    expectAt(live(editor, 'bob'), [100 * Math.SQRT2, 100 * Math.SQRT2]);
    expect(sceneOf(editor).joints).toEqual(before.joints);
    await undo(editor);
    expect(sceneOf(editor)).toEqual(before);
  });

  test('swings by the arrow keys too', async () => {
    const editor = await pendulum();
    select({ bodies: ['bob'] });
    for (let press = 0; press < 5; press++) await nudgeSelection(editor, [10, 0]);
    expect(live(editor, 'bob').position[0]).toBeGreaterThan(45);
    expect(vecDistance(live(editor, 'bob').position, [0, 0])).toBeCloseTo(200, 3);
    expect(sceneOf(editor).joints[0].length).toBe(200);
  });

  test('changes its length with Shift', async () => {
    const editor = await pendulum();
    await drag(editor, [0, 200], [90, 120], { shift: true });
    expectAt(live(editor, 'bob'), [90, 120]);
    expect(sceneOf(editor).joints[0].length).toBe(150);
  });

  test('is let go from rest in the middle of a run, and starts there again', async () => {
    const editor = await pendulum([200, 0]);
    await step(editor, 30);
    await drag(editor, live(editor, 'bob').position, [-300, 0]);
    expect(live(editor, 'bob').velocity).toEqual([0, 0]);
    await restart(editor);
    expectAt(live(editor, 'bob'), [-200, 0]);
    expect(sceneOf(editor).joints[0].length).toBe(200);
  });

  test('swings by a piece of its bob, and leaves the start alone', async () => {
    const editor = await pendulum();
    const before = sceneOf(editor);
    await cut(editor, (view) => planCut(view, [-50, 210], [50, 210]));
    const hanging = editor.live.getState().view.joints[0].a;
    expect(liveIds(editor)).not.toContain('bob');
    await drag(editor, [0, 195], [300, 0]);
    expect(bodyCentre(live(editor, hanging))[1]).toBeCloseTo(0, 3);
    expect(sceneOf(editor)).toEqual(before);
  });
});

test('the lower bob of a double pendulum draws the upper one after it', async () => {
  const editor = await open({
    bodies: [ball('upper', [0, 100]), ball('lower', [0, 200])],
    joints: [
      { id: 'first', type: 'rod', a: 'upper', anchorB: [0, 0] },
      { id: 'second', type: 'rod', a: 'lower', b: 'upper' },
    ],
  });
  await drag(editor, [0, 200], [150, 80]);
  expect(vecDistance(live(editor, 'lower').position, [150, 80])).toBeLessThan(1);
  expect(vecDistance(live(editor, 'upper').position, [0, 0])).toBeCloseTo(100, 3);
  expect(sceneOf(editor).joints.map(({ length }) => length)).toEqual([100, 100]);
});

test.each([
  [32, true],
  [33, false],
])('a chain of %d rods keeps its lengths: %s', async (count, keeps) => {
  const links = Array.from({ length: count }, (_, at) => ball(`link ${at}`, [0, 20 * at + 20], 6));
  const editor = await open({
    bodies: links,
    joints: links.map(({ id }, at) => ({
      id: `rod ${at}`,
      type: 'rod',
      a: id,
      b: links[at - 1]?.id,
    })),
  });
  const end = links.at(-1);
  const to = vecAdd(end.position, [100, -60]);
  await drag(editor, end.position, to);
  expect(vecDistance(live(editor, end.id).position, to)).toBeLessThan(5);
  expect(sceneOf(editor).joints.every(({ length }) => length === 20)).toBe(keeps);
});

test('a seat on two rods swings level', async () => {
  const editor = await open({
    bodies: [{ id: 'seat', shape: { type: 'box', width: 100, height: 20 }, position: [0, 200] }],
    joints: [-40, 40].map((x) => ({
      id: `rod ${x}`,
      type: 'rod',
      a: 'seat',
      anchorA: [x, 0],
      anchorB: [x, 0],
    })),
  });
  await drag(editor, [0, 200], [120, 160]);
  expect(vecDistance(live(editor, 'seat').position, [120, 160])).toBeLessThan(1);
  expect(live(editor, 'seat').angle).toBeCloseTo(0, 3);
  expect(sceneOf(editor).joints.map(({ length }) => length)).toEqual([200, 200]);
});

test.each([
  ['a wheel on its pin', [{ type: 'pin', anchorB: [0, 200] }]],
  ['a mass on a spring', [{ type: 'spring', anchorB: [0, 0] }]],
  ['a body that two rods hold fast', [-100, 100].map((x) => ({ type: 'rod', anchorB: [x, 0] }))],
])('%s just moves', async (_, joints) => {
  const editor = await open({
    bodies: [ball('it', [0, 200], 30)],
    joints: joints.map((joint, index) => ({ id: `joint ${index}`, a: 'it', ...joint })),
  });
  await drag(editor, [15, 200], [65, 300]);
  expectAt(live(editor, 'it'), [50, 300]);
});

describe('a finger among small boxes, of which the middle one is selected', () => {
  const shape = { type: 'box', width: 24, height: 24 };
  const PLACES = { middle: [0, 0], right: [24, 0], above: [0, -36], corner: [-24, -24] };

  async function fingerDrag(from, by) {
    const bodies = Object.entries(PLACES).map(([id, position]) => ({ id, shape, position }));
    const editor = await open({ bodies });
    select({ bodies: ['middle'] });
    await drag(editor, from, vecAdd(from, by), { coarse: true });
    return editor;
  }

  test.each([
    ['middle', [0, 0]],
    ['middle', [10, 10]],
    ['middle', [-10, 9]],
    ['right', [0, 0]],
    ['right', [-6, 6]],
    ['above', [0, 0]],
    ['above', [5, 5]],
    ['corner', [0, 0]],
    ['corner', [3, 3]],
  ])('moves the %s one, pressed %j from its centre', async (id, offset) => {
    const editor = await fingerDrag(vecAdd(PLACES[id], offset), [40, 50]);
    expect(currentSelection().bodies).toEqual([id]);
    expect(live(editor, id)).toMatchObject({ shape, position: vecAdd(PLACES[id], [40, 50]) });
  });

  test.each([[[-17, 17]], [[-30, 30]]])('resizes from %j, in the clear', async (from) => {
    const editor = await fingerDrag(from, [-20, 20]);
    expect(live(editor, 'middle').shape).toEqual({ type: 'box', width: 44, height: 44 });
  });
});
