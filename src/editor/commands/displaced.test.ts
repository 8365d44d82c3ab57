import { beforeEach, describe, expect, it } from 'vitest';
import { planCut } from '../../scene/cutting/plan';
import { keepAsStart, restart } from '../actions/restart';
import { seek, step } from '../actions/time';
import { redo, rollBack, undo } from '../history/undo';
import {
  change,
  currentStep,
  cutAt,
  openEditor,
  recordingOf,
  standingNotices,
  type TestEditor,
} from '../testing/work';
import { edit, type Gesture } from './edit';
import { cut, grip } from './play';

let editor: TestEditor;
let whole: Awaited<ReturnType<typeof wholeRun>>;

/** The recording, and what it gives at its end. The cursor stays where it is. */
async function wholeRun() {
  const { hash } = await editor.schedule(({ worker }) => worker.call('check', []));
  return { ...recordingOf(editor), scene: editor.work.getState().scene, hash };
}

const texts = () => standingNotices(editor).map(({ text }) => text);

beforeEach(async () => {
  editor = await openEditor();
  await step(editor, 20);
  await cutAt(editor, 0);
  await step(editor, 10);
  await change(editor, 'floor', { friction: 0.9 });
  await step(editor, 30);
  whole = await wholeRun();
  await seek(editor, 10);
});

async function slide(gesture: Gesture) {
  for (const friction of [0.2, 0.3])
    await edit(editor, 'slide', [{ type: 'updateBody', id: 'crate', patch: { friction } }], {
      gesture,
    });
}

async function swipe(gesture: Gesture) {
  for (const x of [-20, 20])
    await cut(editor, (view) => planCut(view, [x, -1000], [x, -10]), gesture);
}

const DISPLACED = 'That dropped 1 later cut, and brought 1 later edit forward to now.';

describe.each([
  ['an edit', slide],
  ['a swipe', swipe],
])('%s while rewound', (_name, act) => {
  it('says what it dropped, and the notice takes it back', async () => {
    await act({});
    expect(texts()).toEqual([DISPLACED]);
    await editor.notices[0]!.action!.run();
    expect([await wholeRun(), currentStep(editor), texts()]).toEqual([whole, 10, []]);
  });

  it('goes on saying so after more edits, and takes them back with it', async () => {
    await act({});
    await change(editor, 'floor', { restitution: 0.5 });
    await step(editor, 5);
    await change(editor, 'floor', { restitution: 0.6 });
    expect(texts()).toEqual([DISPLACED]);
    await editor.notices[0]!.action!.run();
    expect([await wholeRun(), texts()]).toEqual([whole, []]);
  });

  it('stops saying so once the run is restarted', async () => {
    await act({});
    await restart(editor);
    expect(texts()).toEqual([]);
  });

  it('can be undone and redone, after playing on past the old end', async () => {
    await act({});
    await step(editor, 70);
    const changed = await wholeRun();
    await undo(editor);
    expect(recordingOf(editor).run).toEqual(whole.run);
    await redo(editor);
    expect([await wholeRun(), texts()]).toEqual([changed, ['That dropped 1 later cut.']]);
    await seek(editor, 10);
    await undo(editor);
    expect(recordingOf(editor).run).toEqual(whole.run);
  });

  it('leaves no trace once it is cancelled', async () => {
    const gesture = {};
    await act(gesture);
    await rollBack(editor, gesture);
    expect([await wholeRun(), currentStep(editor), texts()]).toEqual([whole, 10, []]);
    expect(editor.work.getState()).toMatchObject({ undoLabel: 'change', redoLabel: null });
  });
});

it('brings the run back when a drag is cancelled', async () => {
  const held = grip(editor, 'crate', [0, 0]);
  await held.drag([0, -300]);
  await step(editor, 5);
  await held.drag([100, -300]);
  expect(texts()).toEqual([DISPLACED]);
  await held.cancel();
  expect([await wholeRun(), currentStep(editor)]).toEqual([whole, 10]);
});

it('keeps a later cut through an Undo and a Redo while rewound', async () => {
  await undo(editor);
  expect(recordingOf(editor)).toMatchObject({ run: [{ type: 'cut' }], end: 60 });
  await redo(editor);
  expect([await wholeRun(), currentStep(editor), texts()]).toEqual([whole, 10, []]);
});

it('keeps a later cut when an undone edit is redone from before it', async () => {
  await seek(editor, 60);
  await undo(editor);
  await seek(editor, 10);
  await redo(editor);
  expect(await wholeRun()).toEqual(whole);
});

it('keeps the rest of a drag when an edit made during it is undone', async () => {
  await seek(editor, 60);
  const held = grip(editor, 'crate.1', [0, 0]);
  await held.drag([0, -300]);
  await change(editor, 'floor', { friction: 0.5 });
  await step(editor, 10);
  await held.release();
  await seek(editor, 65);
  await undo(editor);
  expect(recordingOf(editor).run.slice(2)).toMatchObject([{ type: 'grab' }, { step: 70 }]);
});

it('counts an undo apart from the edit that it takes back', async () => {
  await seek(editor, 60);
  await undo(editor);
  await seek(editor, 25);
  await change(editor, 'floor', { restitution: 0.5 });
  expect(texts()).toEqual(['That brought 1 later edit and 1 later undo forward to now.']);
});

it('says what Keep as start drops, which Undo brings back', async () => {
  await keepAsStart(editor);
  expect(texts()).toEqual(['That dropped 1 later edit and 1 later cut.']);
  await undo(editor);
  expect(await wholeRun()).toEqual(whole);
});
