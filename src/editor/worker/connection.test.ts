import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { openWork, type Opening } from '../actions/open';
import { pause, play, seek, step } from '../actions/time';
import { edit } from '../commands/edit';
import { createEditor } from '../editor';
import { inProcessReader } from '../reading/in-process-reader';
import { undo } from '../history/undo';
import type { Notice } from '../state';
import {
  CRATE_SCENE,
  currentStep,
  cutAt,
  liveIds,
  openEditor,
  openScene,
  standingNotices,
  type TestEditor,
} from '../testing/work';
import type { Port } from './client';
import { inProcessPort } from './in-process-port';

let editor: TestEditor;
let worker: { crash(text: string): void; hang(): void };

const breakablePort: Port = (onMessage, onError) => {
  const channel = inProcessPort(onMessage, onError);
  worker = { crash: onError, hang: () => channel.close() };
  return channel;
};

const notices = () => standingNotices(editor).map(({ text }) => text);
const open = (opening: Opening) => openWork(editor, () => opening);
const currentReplay = () =>
  editor.schedule(async (transaction) => {
    const { end, ...check } = await transaction.worker.call('check', []);
    return { recording: { ...transaction.stores.recording, end }, check };
  });

beforeEach(async () => {
  editor = await openEditor(CRATE_SCENE, breakablePort);
  await step(editor, 20);
  await cutAt(editor, 0);
  await step(editor, 20);
});
afterEach(() => void vi.useRealTimers());

describe('a fault', () => {
  it('of a worker that dies is reported, and the world is rebuilt as it stood', async () => {
    const { motions } = editor.live.getState().view;
    worker.crash('Out of memory.');
    await pause(editor);
    expect(notices()).toEqual([expect.stringContaining('The simulation stopped. Out of memory.')]);
    expect(editor.live.getState().view).toMatchObject({ step: 40, motions });
    await undo(editor);
    expect(liveIds(editor)).toEqual(['floor', 'crate']);
  });

  it('of a worker that hangs is noticed', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    worker.hang();
    const stepping = expect(step(editor)).rejects.toThrow('no answer for 10 seconds');
    await vi.advanceTimersByTimeAsync(11_000);
    await stepping;
    await step(editor);
    expect(currentStep(editor)).toBe(41);
  });

  it('of a worker that is slow to open a scene is not declared so soon', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    worker.hang();
    const opening = expect(openScene(editor, CRATE_SCENE)).rejects.toThrow(
      'no answer for 30 seconds',
    );
    await vi.advanceTimersByTimeAsync(31_000);
    await opening;
    await pause(editor);
    expect([currentStep(editor), liveIds(editor)]).toEqual([40, ['floor', 'crate.1', 'crate.2']]);
  });

  it('of a worker that is slow to make a thousand edits is not declared so soon either', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    worker.hang();
    const edits = Array(1001).fill({ type: 'updateBody', id: 'floor', patch: { friction: 1 } });
    const editing = expect(edit(editor, 'change', edits)).rejects.toThrow('for 30 seconds');
    await vi.advanceTimersByTimeAsync(32_000);
    await editing;
  });

  it('of a body that is no longer a number leaves the world paused just before it', async () => {
    // An edit would be refused this value, but a released replay may hold it.
    const edits = [{ type: 'updateBody', id: 'crate.1', patch: { density: 1e305 } }];
    const { recording } = await currentReplay();
    await open({
      recording: { ...recording, run: [...recording.run, { type: 'edit', step: 40, edits }] },
    });
    await seek(editor, 40);
    await expect(step(editor, 60)).rejects.toThrow(/"crate\.\d" is no longer a number/);
    await pause(editor);
    expect(currentStep(editor)).toBe(40);
    expect(editor.live.getState().view.motions.every(Number.isFinite)).toBe(true);
  });
});

describe('opening other work', () => {
  it('takes away a fault and the warning about a replay, and leaves other warnings', async () => {
    const { recording, check } = await currentReplay();
    await open({ recording, check: { ...check, revision: 0 } });
    worker.crash('Out of memory.');
    editor.notify({ kind: 'warning', text: 'Storage is full.' });
    expect(notices()).toHaveLength(3);
    await openScene(editor, CRATE_SCENE);
    expect(notices()).toEqual(['Storage is full.']);
  });
});

it('keeps a fault of start-up on show, although other work then opens', async () => {
  const shown: Notice[] = [];
  const fresh = createEditor(breakablePort, inProcessReader, (notice) => shown.push(notice));
  onTestFinished(() => fresh.close());
  worker.crash('Out of memory.');
  await openScene(fresh, CRATE_SCENE);
  expect(shown.map(({ expiry }) => expiry!.aborted)).toEqual([false]);
});

describe('a long seek', () => {
  const underWay = () => vi.waitUntil(() => editor.work.getState().travel, { timeout: 30_000 });

  it('shows progress, and Pause cancels it', async () => {
    const stepping = step(editor, 1e9);
    expect(await underWay()).toMatchObject({ from: 40, to: 1e9 + 40 });
    await Promise.all([pause(editor), stepping]);
    expect(editor.work.getState().travel).toBeNull();
    expect(currentStep(editor)).toBeGreaterThan(40);
  });

  it('gives way to a newer one', async () => {
    const first = seek(editor, 1e9);
    await underWay();
    await Promise.all([first, seek(editor, 2e9), seek(editor, 5)]);
    expect(currentStep(editor)).toBe(5);
  });
});

describe('a replay', () => {
  it('is checked at its end, wherever the cursor was, and says nothing when it agrees', async () => {
    await seek(editor, 3);
    const { recording, check } = await currentReplay();
    expect([currentStep(editor), recording.end]).toEqual([3, 40]);
    await open({ recording, check });
    await play(editor);
    await vi.waitUntil(() => currentStep(editor) > 40, { timeout: 30_000 });
    await pause(editor);
    expect([notices(), liveIds(editor)]).toEqual([[], ['floor', 'crate.1', 'crate.2']]);
  });

  it.each([{ revision: 0 }, { hash: '00000000' }])(
    'opens with %o, and says it may differ',
    async (other) => {
      const { recording, check } = await currentReplay();
      await open({ recording, check: { ...check, ...other }, step: 40 });
      expect(notices()).toEqual([expect.stringContaining('the playback may differ')]);
    },
  );
});
