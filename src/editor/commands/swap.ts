import type { ReplayCheck } from '../../scene/run/commands';
import { runFold } from '../../scene/run/run';
import type { Transaction } from '../editor';
import type { Work } from '../history/history';

/** Leaves the new work paused, and returns the old. */
export async function swapWork(
  { stores, worker }: Transaction,
  { step, end, ...work }: Work,
  signal: AbortSignal,
  check?: ReplayCheck,
): Promise<Work> {
  const { workId, sample } = stores.work.getState();
  const old = { ...stores.recording, workId, sample, step: stores.live.getState().view.step };
  const { start, run } = work;
  const scene = runFold(start, run);
  stores.work.setState({ opening: true });
  try {
    await worker.open({ start, run, end }, scene, check);
    stores.changeWork({ ...work, scene, playing: false, lagging: false });
    // The swap has happened, so it must be undoable. A fault on the way is reported by itself.
    if (step > 0) await worker.call('seek', [step], signal).catch(() => undefined);
  } finally {
    stores.work.setState({ opening: false });
  }
  return old;
}
