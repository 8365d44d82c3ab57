import { beforeEach, describe, expect, test } from 'vitest';
import { restart } from '../../../editor/actions/restart';
import { step } from '../../../editor/actions/time';
import { edit } from '../../../editor/commands/edit';
import { undo } from '../../../editor/history/undo';
import { cutAt, live, openEditor, openScene } from '../../../editor/testing/work';
import { STILL, transformEdits } from '../../../scene/arranging/transform';
import { parseScene } from '../../../scene/schema/parse';
import { box } from '../../../sim/testing/shapes';
import { pushLevel } from '../../layers/forces/push';
import { uiStore } from '../../state/canvas-state';
import { copySelection } from '../../state/clipboard';
import { pasteSelection } from '../../state/paste';
import {
  currentSelection,
  deleteSelection,
  duplicateSelection,
  select,
} from '../../state/selection';
import { TOOLS } from '../registry';

/** It weighs 100 N. */
const CRATE = { id: 'crate', shape: box(100), position: [0, -100] };
const PUSH = { id: 'push', type: 'push', body: 'crate', force: [100, 0] };
const VISIBLE = { minX: -400, minY: -300, maxX: 400, maxY: 300 };

let editor;
const sceneWith = (contents) => parseScene({ version: 1, bodies: [CRATE], ...contents });
const open = async (contents = {}) => (editor = await openEditor(sceneWith(contents)));
const view = () => editor.live.getState().view;
const scene = () => editor.work.getState().scene;

/** Each stroke is a click at one point, or a drag between two. None waits for the one before. */
async function apply(name, ...strokes) {
  const tool = TOOLS[name]();
  for (const [from, to = from] of strokes) {
    const at = (point) => ({ editor, view: view(), point, pixel: 1, visible: VISIBLE });
    tool.down(at(from));
    tool.up(at(to));
  }
  await editor.schedule(() => {});
  await editor.schedule(() => {});
}

beforeEach(() => select({}));

describe('the Push tool', () => {
  test('a double click near the middle gives one push, of the weight, through the centre', async () => {
    await open();
    await apply('push', [[12, -90]], [[12, -90]]);
    expect(scene().forces).toEqual([{ ...PUSH, torque: 0, local: false, from: 0 }]);
    expect(currentSelection().bodies).toEqual(['crate']);
  });

  test('the body stays selected throughout, so its fields keep their place and the focus', async () => {
    await open();
    select({ bodies: ['crate'] });
    const seen = new Set();
    const stop = uiStore.subscribe(({ selection }) => seen.add(selection.bodies.join()));
    await apply('push', [[0, -100]]);
    stop();
    expect([...seen]).toEqual(['crate']);
  });

  test('a drag from a corner anchors it there, and twice the arrow is four times the force', async () => {
    await open();
    await apply('push', [
      [40, -60],
      [42, -188],
    ]);
    expect(scene().forces).toMatchObject([{ anchor: [40, 40], force: [0, -400] }]);
  });

  test('its arrow selects the body, and its tip then aims it, in the body’s axes if local', async () => {
    await open({
      bodies: [{ ...CRATE, shape: box(20), angle: Math.PI / 2 }],
      forces: [{ ...PUSH, force: [4, 0], local: true }],
    });
    await apply('move', [[1, -60]]);
    expect(currentSelection().bodies).toEqual(['crate']);
    await apply('move', [
      [0, -36],
      [128, -100],
    ]);
    expect(scene().forces[0].force).toEqual([expect.closeTo(0), -16]);
  });

  test('a tip that lies on a resize handle gives way with Move, and is aimed with Push', async () => {
    await open({ bodies: [{ ...CRATE, shape: box(125, 80) }], forces: [PUSH] });
    select({ bodies: ['crate'] });
    await apply('move', [
      [66, -100],
      [130, -100],
    ]);
    expect(scene().bodies[0].shape.width).toBeGreaterThan(180);
    expect(scene().forces).toMatchObject([PUSH]);
    await undo(editor);
    await apply('push', [
      [66, -100],
      [128, -100],
    ]);
    expect(scene().forces).toMatchObject([{ force: [400, 0] }]);
  });

  test('a push on a piece is gone after Restart, and takes an id that the start has not', async () => {
    await open({
      bodies: [CRATE, { ...CRATE, id: 'other', position: [300, 0] }],
      forces: [{ ...PUSH, body: 'other' }],
    });
    await cutAt(editor, 0);
    await apply('push', [[-25, -100]]);
    expect(view().forces.map(({ id }) => id)).toEqual(['push', 'push 2']);
    await restart(editor);
    expect(view().forces.map(({ id }) => id)).toEqual(['push']);
  });

  test('the arrow shows it idle, reversed and swinging', () => {
    const level = (fields, at, keys = []) =>
      pushLevel({ ...PUSH, from: 0, ...fields }, { step: at, keys });
    expect([0, 60, 120].map((at) => level({ from: 1, until: 2 }, at))).toEqual([0, 1, 0]);
    expect(
      [[], ['KeyA'], ['KeyD']].map((held) => level({ keys: ['KeyD', 'KeyA'] }, 0, held)),
    ).toEqual([0, -1, 1]);
    expect(level({ period: 4, phase: 0.5 }, 60)).toBeCloseTo(-1);
  });
});

describe('the Attraction tool', () => {
  test('a double click on empty space places one static attractor, as one undo step', async () => {
    await open();
    await apply('attraction', [[200, 0]], [[200, 0]]);
    expect(scene().bodies).toMatchObject([{ id: 'crate' }, { id: 'attractor', static: true }]);
    expect(scene().forces).toMatchObject([{ body: 'attractor', strength: 23 }]);
    await undo(editor);
    expect([scene().bodies.length, scene().forces]).toEqual([1, []]);
  });

  test('a click on a long ground is no stronger than one on empty space', async () => {
    await open({ bodies: [{ ...CRATE, shape: box(20_000, 60), static: true }] });
    await apply('attraction', [[0, -100]]);
    expect(scene().forces).toMatchObject([{ body: 'crate', strength: 23 }]);
  });

  test('an arrow of its halo selects the body, and the gap beside it does not', async () => {
    await open({
      bodies: [{ ...CRATE, shape: { type: 'circle', radius: 50 } }],
      forces: [{ id: 'pull', type: 'attraction', body: 'crate', strength: 1 }],
    });
    await apply('move', [[61, -100]]);
    expect(currentSelection().bodies).toEqual([]);
    await apply('move', [[56, -77]]);
    expect(currentSelection().bodies).toEqual(['crate']);
  });

  test('a drag says where it equals gravity, and another changes that', async () => {
    await open();
    await apply('attraction', [
      [0, -100],
      [200, -100],
    ]);
    expect(scene().forces).toMatchObject([{ body: 'crate', strength: 40 }]);
    await apply('attraction', [
      [0, -100],
      [100, -100],
    ]);
    expect(scene().forces).toMatchObject([{ body: 'crate', strength: 10 }]);
  });
});

describe('the Fluid tool', () => {
  test('a double click makes one pool, or fills a sensor once', async () => {
    await open({ bodies: [{ ...CRATE, sensor: true, static: true }] });
    await apply('fluid', [[0, -100]], [[0, -100]], [[0, 200]], [[1, 200]]);
    expect(scene().forces.map(({ body }) => body)).toEqual(['crate', 'pool']);
    expect(scene().bodies).toHaveLength(2);
  });
});

describe('a body’s forces', () => {
  test('are duplicated with their times, deleted, and brought back by undo', async () => {
    await open({ forces: [{ ...PUSH, from: 0.1, until: 0.2 }] });
    await step(editor, 30);
    select({ bodies: ['crate'] });
    await duplicateSelection(editor);
    const both = [{ id: 'push' }, { id: 'push 2', body: 'crate 2', from: 0.1, until: 0.2 }];
    expect(scene().forces).toMatchObject(both);
    await deleteSelection(editor);
    expect(view().forces).toHaveLength(1);
    await undo(editor);
    expect(view().forces).toMatchObject(both);
  });

  test('keep their anchors through a resize, and turn only with a whole arrangement', async () => {
    await open({
      bodies: [CRATE, { ...CRATE, id: 'other' }],
      forces: [{ ...PUSH, anchor: [10, 20] }],
    });
    const change = (bodies, transform) =>
      edit(editor, 'change', (_, now) =>
        transformEdits(now, { bodies, joints: [], emitters: [] }, { ...STILL, ...transform }),
      );
    await change(['crate'], { scale: [2, 3] });
    await change(['crate'], { turn: 1 });
    expect(scene().forces).toMatchObject([{ anchor: [20, 60], force: [100, 0] }]);
    await change(['crate', 'other'], { turn: Math.PI / 2 });
    expect(scene().forces[0].force).toEqual([expect.closeTo(0), expect.closeTo(100)]);
  });

  test('bring the categories of their masks into another scene', async () => {
    const field = {
      id: 'pull',
      type: 'attraction',
      body: 'crate',
      strength: 1,
      mask: ['iron', 'cork'],
    };
    await open({
      categories: [
        { name: 'iron', bit: 1 },
        { name: 'cork', bit: 2 },
      ],
      forces: [field],
    });
    select({ bodies: ['crate'] });
    const copied = copySelection(editor);
    await openScene(editor, sceneWith({ categories: [{ name: 'iron', bit: 5 }] }));
    await pasteSelection(editor, copied);
    expect(scene().categories).toContainEqual({ name: 'cork', bit: 2 });
    expect(scene().forces).toMatchObject([{ body: 'crate 2', mask: 32 + 4 }]);
  });

  test('keep the Emitter tool from replacing the body', async () => {
    await open({ forces: [PUSH] });
    await apply('emitter', [[0, -100]]);
    expect(live(editor, 'crate')).toBeDefined();
    expect(scene().forces).toHaveLength(1);
  });
});
