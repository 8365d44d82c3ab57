import type { Editor, Transaction } from '../editor';
import { EXPENDABLE } from '../scheduler';
import type { WorkState } from '../state';

const SPEEDS = { least: 0.1, most: 4 };
/** ms. A run of steps that is shorter than this shows no progress, and is never cut short. */
const SHORT_TRAVEL = 100;
const REPLACED = 'A newer seek has replaced this one.';

export async function setPlaying({ stores, worker }: Transaction, playing: boolean): Promise<void> {
  const state = stores.work.getState();
  if (!playing && !state.playing) return;
  await worker.call('play', [playing && !state.hidden ? state.speed : 0]);
  stores.work.setState({ playing, lagging: false });
  if (playing !== state.playing) state.game?.setPlaying(playing);
}

/** A tape that is over plays again from its beginning. */
export function play(editor: Editor): Promise<void> {
  return editor.schedule(async (transaction) => {
    const { tape, game } = editor.work.getState();
    const { view, end } = editor.live.getState();
    if (tape && !game && view.step === end) await transaction.worker.call('seek', [0]);
    await setPlaying(transaction, true);
  }, EXPENDABLE);
}

export function pause(editor: Editor): Promise<void> {
  editor.stopTravel();
  return editor.schedule((transaction) => setPlaying(transaction, false), EXPENDABLE);
}

function setPace(editor: Editor, pace: Partial<WorkState>): Promise<void> {
  const job = (transaction: Transaction): Promise<void> => {
    transaction.stores.work.setState(pace);
    return setPlaying(transaction, editor.work.getState().playing);
  };
  return editor.schedule(job, { yields: true });
}

/** Speed sets how often a step is taken, and never what it does. */
export function setSpeed(editor: Editor, speed: number): Promise<void> {
  return setPace(editor, { speed: Math.min(SPEEDS.most, Math.max(SPEEDS.least, speed)) });
}

export function setHidden(editor: Editor, hidden: boolean): Promise<void> {
  return setPace(editor, { hidden });
}

/** Pauses, and then goes from the step where that leaves the cursor. */
function travel(
  editor: Editor,
  go: (transaction: Transaction, from: number, signal: AbortSignal) => Promise<void> | void,
): Promise<void> {
  const job = async (transaction: Transaction, signal: AbortSignal): Promise<void> => {
    await setPlaying(transaction, false);
    await go(transaction, editor.live.getState().view.step, signal);
  };
  return editor.schedule(job, { yields: true });
}

/** A newer seek replaces an older one, whose promise then settles early. */
export function seek(editor: Editor, to: number): Promise<void> {
  editor.interrupt(REPLACED);
  return travel(editor, ({ worker }, _from, signal) =>
    signal.reason === REPLACED ? undefined : worker.call('seek', [to], signal),
  );
}

/** Each step takes a turn of its own, so what a listener does takes effect at the step it heard. */
function stepWithListeners(
  { stores: { work, live }, worker, inTurns }: Transaction,
  [from, to]: readonly [number, number],
  signal: AbortSignal,
): Promise<void> {
  const { workId } = work.getState();
  const began = performance.now();
  return inTurns(async (turn, interrupted) => {
    const advance = async (): Promise<boolean> => {
      // A listener that pauses, seeks or opens ends the run at once, however short it is.
      if (interrupted.aborted || work.getState().workId !== workId) return false;
      const { view, end } = live.getState();
      if (work.getState().tape && view.step === end) return false;
      await worker.call('advance', []);
      return true;
    };
    try {
      for (let at = from + 1; at <= to && (await turn(advance)); at++) {
        if (performance.now() - began < SHORT_TRAVEL) continue;
        if (signal.aborted) return;
        work.setState({ travel: { from, at, to } });
      }
    } finally {
      work.setState({ travel: null });
    }
  });
}

export function step(editor: Editor, count = 1): Promise<void> {
  // Asked now, so that a listener which is added later does not hear these steps.
  const heard = editor.hasListeners();
  return travel(editor, (transaction, from, signal) =>
    heard
      ? stepWithListeners(transaction, [from, from + count], signal)
      : transaction.worker.call('seek', [from + count], signal),
  );
}

export function stepBack(editor: Editor): Promise<void> {
  return travel(editor, ({ worker }, from, signal) =>
    worker.call('seek', [Math.max(0, from - 1)], signal),
  );
}
