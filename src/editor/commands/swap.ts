import type { ReplayCheck } from '../../scene/run/commands';
import { keyReleases, runHeldKeys } from '../../scene/run/keys';
import { runFold } from '../../scene/run/run';
import type { Transaction } from '../editor';
import type { Work } from '../history/history';

/** Leaves the new work paused, and returns the old. */
export async function swapWork(
  { stores, worker }: Transaction,
  { step, end, tape, ...work }: Work,
  signal: AbortSignal,
  check?: ReplayCheck,
): Promise<Work> {
  const { workId, sample } = stores.work.getState();
  const old = { ...stores.recording, workId, sample, step: stores.live.getState().view.step };
  const { start } = work;
  // It may have been saved or shared in the middle of a press, which nobody is left to end.
  const held = runHeldKeys(work.run);
  const run = held.length > 0 ? [...work.run, ...keyReleases(held, end)] : work.run;
  const scene = runFold(start, run);
  stores.work.setState({ opening: true });
  try {
    await worker.open({ start, run, end, tape }, scene, check);
    stores.changeWork({
      ...work,
      run,
      scene,
      tape,
      game: undefined,
      playing: false,
      lagging: false,
    });
    // The swap has happened, so it must be undoable. A fault on the way is reported by itself.
    if (step > 0) await worker.call('seek', [step], signal).catch(() => undefined);
  } finally {
    stores.work.setState({ opening: false });
  }
  return old;
}
