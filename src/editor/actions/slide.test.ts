import { describe, expect, test } from 'vitest';
import { readSource } from '../../formats/source';
import { vecDistance, vecLength } from '../../geometry/vec';
import { readNumber } from '../../scene/model/numbers';
import { EVERY_KIND, FURTHER_NUMBERS } from '../../scene/controls/testing/every-kind';
import { parseScene } from '../../scene/schema/parse';
import { setupChanges } from '../../scene/trials/changes';
import { trialRuns } from '../../scene/trials/runs';
import { box } from '../../sim/testing/shapes';
import { edit } from '../commands/edit';
import { redo, undo } from '../history/undo';
import { currentStep, cutAt, live, liveIds, openEditor, standingNotices } from '../testing/work';
import { putControl, removeControl } from './controls';
import { makeLink } from './links';
import { momentScene } from './readings';
import { restart } from './restart';
import { beginSlide, shownValue } from './slide';
import { pause, play, seek, step } from './time';

const LENGTH = { label: 'Length', target: 'rod', field: 'length', min: 50, max: 300 };
const MASS = { label: 'Mass', target: 'bob', field: 'mass', min: 0.5, max: 5 };
const GRAVITY = { label: 'g', target: 'world', field: 'gravity.1', min: 0, max: 2000 };
const SPEED = { label: 'Speed', target: 'bob', field: 'velocity.0', min: -300, max: 300 };
const CONTROLS = [LENGTH, MASS, GRAVITY, SPEED];

const PENDULUM = parseScene({
  version: 1,
  plots: [{ quantities: ['x'], bodies: ['bob'] }],
  bodies: [{ id: 'bob', shape: box(40), position: [120, -40] }],
  joints: [{ id: 'rod', type: 'rod', a: 'bob', anchorB: [0, -200] }],
  controls: CONTROLS,
});
const PIVOT = [0, -200] as const;

const work = (editor) => editor.work.getState();
const shown = (editor, control) =>
  shownValue(work(editor).scene, editor.live.getState().view, control);

/** Lets each value in before the next, as a slow hand does. */
async function drag(editor, control, ...values) {
  const slide = beginSlide(editor, control);
  for (const value of values) {
    slide.move(value);
    await editor.schedule(() => {});
    await editor.schedule(() => {});
  }
  await slide.end();
}

async function openLink(editor, kind) {
  const link = await makeLink(editor, 'http://127.0.0.1/', () => ({ kind, playing: false }));
  return readSource(link).recording;
}

describe('a slider', () => {
  test('moves a swinging bob along its rod, as one command and one undo step', async () => {
    const editor = await openEditor(PENDULUM);
    await step(editor, 20);
    const before = live(editor, 'bob');
    await drag(editor, LENGTH, 180, 160, 140, 100);
    const { position, velocity } = live(editor, 'bob');
    expect(vecDistance(position, PIVOT)).toBeCloseTo(100, 3);
    expect(position[0] / before.position[0]).toBeCloseTo(0.5, 2);
    expect(vecDistance(velocity, before.velocity)).toBeLessThan(1e-6);
    expect(work(editor).run).toHaveLength(1);
    expect(vecDistance(work(editor).scene.bodies[0].position, [60, -120])).toBeLessThan(1e-6);

    await undo(editor);
    expect(work(editor)).toMatchObject({ scene: PENDULUM, undoLabel: null });
    expect(vecDistance(live(editor, 'bob').position, before.position)).toBeLessThan(1e-6);
    await redo(editor);
    expect(shown(editor, LENGTH)).toBe(100);
    await step(editor, 2);
    expect(vecLength(live(editor, 'bob').velocity)).toBeLessThan(1.3 * vecLength(velocity));
  });

  test('is undone and redone along the rod once the bob has swung on, also in a replay', async () => {
    const editor = await openEditor(PENDULUM);
    await step(editor, 20);
    await drag(editor, LENGTH, 140, 100);
    for (const [action, length] of [
      [undo, 200],
      [redo, 100],
      [undo, 200],
    ] as const) {
      await step(editor, 15);
      const before = live(editor, 'bob');
      await action(editor);
      const { position, velocity } = live(editor, 'bob');
      expect(vecDistance(position, PIVOT)).toBeCloseTo(length, 3);
      expect(position[0] / length).toBeCloseTo(
        before.position[0] / vecDistance(before.position, PIVOT),
        6,
      );
      expect(vecDistance(velocity, before.velocity)).toBeLessThan(1e-6);
    }
    expect(work(editor).scene).toEqual(PENDULUM);
    const { position } = live(editor, 'bob');
    await seek(editor, 0);
    await seek(editor, 65);
    expect(live(editor, 'bob').position).toEqual(position);
    expect((await openLink(editor, 'replay')).run).toEqual(work(editor).run);

    // An edit while rewound brings them all to its step, where they come to nothing.
    await seek(editor, 10);
    const early = live(editor, 'bob').position;
    await drag(editor, GRAVITY, 500);
    expect(vecDistance(live(editor, 'bob').position, early)).toBeLessThan(1e-6);
  });

  test('sets every number of every kind of target, in the run and in the start', async () => {
    const editor = await openEditor(EVERY_KIND);
    await step(editor, 2);
    for (const [target, field, value] of FURTHER_NUMBERS) {
      const control = { label: field, target, field, min: value, max: value + 1 };
      await drag(editor, control, value);
      expect(shown(editor, control), field).toBeCloseTo(value, 9);
      expect(readNumber(work(editor).scene, control), field).toBeCloseTo(value, 9);
    }
    const { joints, bodies } = work(editor).scene;
    expect(joints[0].length).toBeCloseTo(
      vecDistance(bodies[1].position, [330, -100]) + vecDistance([330, -100], [400, -100]),
      6,
    );
    for (const _ of FURTHER_NUMBERS) await undo(editor);
    expect(work(editor).scene).toEqual(EVERY_KIND);
  });

  test('makes an edit at most every six steps while time runs, and ends on its last value', async () => {
    const editor = await openEditor(PENDULUM);
    await play(editor);
    const values = Array.from({ length: 60 }, (_, at) => 10 * at);
    await drag(editor, GRAVITY, ...values);
    await pause(editor);
    expect(work(editor).run.length).toBeLessThanOrEqual(2 + currentStep(editor) / 6);
    expect(shown(editor, GRAVITY)).toBe(590);
    await undo(editor);
    expect(work(editor)).toMatchObject({ scene: PENDULUM, undoLabel: null });
  });

  test('keeps the bob on its rod when a length is changed while rewound, and time runs on after one', async () => {
    const editor = await openEditor(PENDULUM);
    await step(editor, 30);
    await drag(editor, LENGTH, 100);
    await seek(editor, 10);
    const [x] = live(editor, 'bob').position;
    await drag(editor, LENGTH, 210, 300);
    expect(vecDistance(live(editor, 'bob').position, PIVOT)).toBeCloseTo(300, 3);
    expect(live(editor, 'bob').position[0] / x).toBeCloseTo(1.5, 2);

    await play(editor);
    await drag(editor, LENGTH, 250);
    const from = currentStep(editor);
    await new Promise((resolve) =>
      editor.live.subscribe(({ view }) => view.step > from && resolve(view)),
    );
    expect(vecDistance(live(editor, 'bob').position, PIVOT)).toBeCloseTo(250, 0);
  });

  test('restarts the run for a value of the start, and one undo brings the run back', async () => {
    const editor = await openEditor(PENDULUM);
    await step(editor, 30);
    await drag(editor, SPEED, 50, 100);
    expect([currentStep(editor), ...live(editor, 'bob').velocity]).toEqual([0, 100, 0]);
    await undo(editor);
    expect(currentStep(editor)).toBe(30);
    expect(work(editor)).toMatchObject({ scene: PENDULUM, undoLabel: null });

    await play(editor);
    await drag(editor, SPEED, 9999);
    expect([work(editor).playing, shown(editor, SPEED)]).toEqual([true, 300]);
  });

  test('shows the value at the cursor, and works from there while rewound', async () => {
    const editor = await openEditor(PENDULUM);
    await step(editor, 30);
    await drag(editor, MASS, 4);
    await seek(editor, 10);
    expect(shown(editor, MASS)).toBeCloseTo(1.6, 9);
    const { run } = work(editor);
    await drag(editor, MASS, 3, 2.5, 2);
    expect(currentStep(editor)).toBe(10);
    expect(shown(editor, MASS)).toBeCloseTo(2, 9);
    expect(live(editor, 'bob').shape).toEqual(box(40));
    await undo(editor);
    expect(work(editor).run).toEqual(run);
  });

  test.each([
    [LENGTH, 120],
    [MASS, 3],
    [GRAVITY, 162],
    [SPEED, 80],
  ])('gives trials one changed value: $0.label', async (control, value) => {
    const editor = await openEditor(PENDULUM);
    await step(editor, 20);
    await drag(editor, control, value + 1, value);
    await restart(editor);
    await step(editor, 20);
    await restart(editor);
    const runs = trialRuns(work(editor).scene.trials);
    const { target, field } = control;
    expect(runs).toHaveLength(2);
    expect(setupChanges(runs)).toMatchObject({ causes: [{ target, field }], other: false });
  });

  test('turns a pinned bar about its pin', async () => {
    const angle = { label: 'Angle', target: 'bar', field: 'angle', min: -2, max: 2 };
    const bar = { id: 'bar', shape: box(10, 200), position: [0, 100] };
    const joints = [{ id: 'pin', type: 'pin', a: 'bar', anchorA: [0, -100] }];
    const editor = await openEditor(
      parseScene({ version: 1, bodies: [bar], joints, controls: [angle] }),
    );
    await drag(editor, angle, 1, Math.PI / 2);
    expect(vecDistance(live(editor, 'bar').position, [-100, 0])).toBeLessThan(1e-3);
    expect(work(editor).scene.joints[0].anchorB).toEqual([0, 0]);
  });

  test('outlasts a cut of its target, which it makes whole again', async () => {
    const editor = await openEditor(PENDULUM);
    await cutAt(editor, 125);
    expect(work(editor).scene.controls).toEqual(CONTROLS);
    expect((await momentScene(editor)).controls).toEqual([LENGTH, GRAVITY]);
    expect((await openLink(editor, 'moment')).start.controls).toEqual([LENGTH, GRAVITY]);
    await drag(editor, MASS, 2);
    expect(liveIds(editor)).toEqual(['bob']);
    expect(readNumber(work(editor).scene, MASS)).toBeCloseTo(2, 9);
  });
});

describe('a control', () => {
  test('goes with its target, and comes back with it', async () => {
    const editor = await openEditor(PENDULUM);
    await step(editor, 5);
    await edit(editor, 'delete', [{ type: 'removeBody', id: 'bob' }]);
    expect(work(editor).scene.controls).toEqual([GRAVITY]);
    expect(standingNotices(editor).map(({ text }) => text)).toEqual([
      'That also removed the sliders “Length”, “Mass” and “Speed”.',
    ]);
    expect((await openLink(editor, 'replay')).start.controls).toEqual([GRAVITY]);
    for (const cursor of [5, 0]) {
      await seek(editor, cursor);
      await undo(editor);
      expect(work(editor).scene).toEqual(PENDULUM);
      await redo(editor);
      expect(work(editor).scene.controls).toEqual([GRAVITY]);
    }
  });

  test('on a body that was added in mid-run travels in a replay', async () => {
    const editor = await openEditor(PENDULUM);
    await step(editor, 5);
    const body = { ...PENDULUM.bodies[0]!, id: 'late', position: [400, 0] } as const;
    await edit(editor, 'add', [{ type: 'addBody', body }]);
    await putControl(editor, { ...MASS, target: 'late' });
    expect((await openLink(editor, 'replay')).start.controls).toHaveLength(5);
  });

  test('is added, changed and removed without touching the run', async () => {
    const editor = await openEditor(PENDULUM);
    await putControl(editor, { ...MASS, max: 9 }, MASS);
    await removeControl(editor, LENGTH);
    expect(work(editor)).toMatchObject({
      run: [],
      start: { controls: [{ ...MASS, max: 9 }, GRAVITY, SPEED] },
    });
    await expect(putControl(editor, { ...MASS, min: 0 })).rejects.toThrow(
      'The range reaches a value that the mass of "bob" cannot have: it must be more than 0.',
    );
    for (let at = 0; at < 13; at++) await putControl(editor, { ...MASS, label: `m${at}` });
    await expect(putControl(editor, MASS)).rejects.toThrow('at most 16 sliders');
  });
});
