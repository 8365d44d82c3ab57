import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { undo } from '../history/undo';
import { noticeStore, notify } from '../../browser/notices';
import { frameStore, sceneStore } from '../state';
import { connectInProcess } from './in-process-port';
import { change, CRATE_SCENE, currentStep, cutAt, liveIds } from '../testing/work';
import { pause, play, seek, step } from '../actions/time';
import { currentReplay, openRecording, openScene } from '../actions/open';

const worker = connectInProcess();
const notices = () => noticeStore.getState().notices.map(({ text }) => text);

beforeEach(async () => {
  await openScene(CRATE_SCENE);
  await step(20);
  await cutAt(0);
  await step(20);
  noticeStore.setState({ notices: [] });
});
afterEach(() => void vi.useRealTimers());

describe('a fault', () => {
  it('of a worker that dies is reported, and the world is rebuilt as it stood', async () => {
    const { motions } = frameStore.getState().view;
    worker.crash('Out of memory.');
    await pause();
    expect(notices()).toEqual([expect.stringContaining('The simulation stopped. Out of memory.')]);
    expect(frameStore.getState().view).toMatchObject({ step: 40, motions });
    await undo();
    expect(liveIds()).toEqual(['floor', 'crate']);
  });

  it('of a worker that hangs is noticed', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    worker.hang();
    const stepping = expect(step()).rejects.toThrow('no answer for 10 seconds');
    await vi.advanceTimersByTimeAsync(11_000);
    await stepping;
    await step();
    expect(currentStep()).toBe(41);
  });

  it('of a worker that is slow to open a scene is not declared so soon', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    worker.hang();
    const opening = expect(openScene(CRATE_SCENE)).rejects.toThrow('no answer for 30 seconds');
    await vi.advanceTimersByTimeAsync(31_000);
    await opening;
    await pause();
    expect([currentStep(), liveIds()]).toEqual([40, ['floor', 'crate.1', 'crate.2']]);
  });

  it('of a body that is no longer a number leaves the world paused just before it', async () => {
    await change('crate.1', { density: 1e305 });
    await expect(step(60)).rejects.toThrow(/"crate\.\d" is no longer a number/);
    await pause();
    expect(currentStep()).toBe(40);
    expect(frameStore.getState().view.motions.every(Number.isFinite)).toBe(true);
  });
});

describe('opening other work', () => {
  it('takes away errors and the warning about a replay, and leaves other warnings', async () => {
    const { recording, check } = await currentReplay();
    await openRecording(recording, { check: { ...check, revision: 0 } });
    notify('error', 'This link was cut short.');
    notify('warning', 'Storage is full.');
    expect(notices()).toHaveLength(3);
    await openScene(CRATE_SCENE);
    expect(notices()).toEqual(['Storage is full.']);
  });
});

describe('a long seek', () => {
  const underWay = () => vi.waitUntil(() => sceneStore.getState().travel, { timeout: 30_000 });

  it('shows progress, and Pause cancels it', async () => {
    const stepping = step(1e9);
    expect(await underWay()).toMatchObject({ from: 40, to: 1e9 + 40 });
    await Promise.all([pause(), stepping]);
    expect(sceneStore.getState().travel).toBeNull();
    expect(currentStep()).toBeGreaterThan(40);
  });

  it('gives way to a newer one', async () => {
    const first = seek(1e9);
    await underWay();
    await Promise.all([first, seek(2e9), seek(5)]);
    expect(currentStep()).toBe(5);
  });
});

describe('a replay', () => {
  it('is checked at its end, wherever the cursor was, and says nothing when it agrees', async () => {
    await seek(3);
    const { recording, check } = await currentReplay();
    expect([currentStep(), recording.end]).toEqual([3, 40]);
    await openRecording(recording, { check });
    await play();
    await vi.waitUntil(() => currentStep() > 40, { timeout: 30_000 });
    await pause();
    expect([notices(), liveIds()]).toEqual([[], ['floor', 'crate.1', 'crate.2']]);
  });

  it.each([{ revision: 0 }, { hash: '00000000' }])(
    'opens with %o, and says it may differ',
    async (other) => {
      const { recording, check } = await currentReplay();
      await openRecording(recording, { check: { ...check, ...other }, step: 40 });
      expect(notices()).toEqual([expect.stringContaining('the playback may differ')]);
    },
  );
});
