import { counted } from '../../filters/wording';
import { pieceEditCount } from '../../scene/cutting/pieces';
import { hasSameFilters } from '../../scene/model/same';
import type { Scene } from '../../scene/model/types';
import type { Run } from '../../scene/run/commands';
import { runAfter } from '../../scene/run/run';
import { reportDisplaced, reportLostControls } from '../commands/displaced';
import { swapWork } from '../commands/swap';
import type { Editor, Transaction } from '../editor';
import type { Entry } from '../history/history';
import { traverse } from '../history/reverse';
import { takeMoment } from './readings';
import { setPlaying } from './time';

/** Gives the run that it drops, and the step at which it stood. Null if nothing had happened yet. */
async function startAgain(
  transaction: Transaction,
  entry: Omit<Entry, 'reversal'>,
  from: () => Scene | Promise<Scene>,
  signal: AbortSignal,
): Promise<{ run: Run; step: number } | null> {
  const { workId, sample, start: first, run, playing } = transaction.stores.work.getState();
  if (run.length === 0 && transaction.stores.recording.end === 0 && !playing) return null;
  await setPlaying(transaction, false);
  const start = await from();
  // Filters that the user has edited into the start are no example's.
  const isSample = sample && hasSameFilters(first, start);
  const work = { start, run: [], end: 0, step: 0, workId, sample: isSample };
  const old = await swapWork(transaction, work, signal);
  transaction.history.add({ ...entry, reversal: { kind: 'swap', work: old } });
  return old;
}

async function keepMoment(
  editor: Editor,
  transaction: Transaction,
  signal: AbortSignal,
): Promise<void> {
  const { scene, tape } = editor.work.getState();
  if (tape) return (await import('../tape/continue')).continueNow(editor, transaction, signal);
  const old = await startAgain(
    transaction,
    { label: 'keep as start' },
    () => takeMoment(transaction),
    signal,
  );
  if (!old) return;
  reportDisplaced(editor, transaction, runAfter(old.run, old.step), false);
  reportLostControls(editor, transaction, scene);
}

/** Makes the moment at the cursor the start. */
export function keepAsStart(editor: Editor): Promise<void> {
  editor.interrupt();
  return editor.schedule((transaction, signal) => keepMoment(editor, transaction, signal));
}

/** Takes a Restart back, and keeps a moment that has all the edits instead. */
function keepInstead(editor: Editor, expiry: AbortSignal): Promise<void> {
  return editor.schedule(async (transaction, signal) => {
    if (expiry.aborted) return;
    await traverse(transaction, 'undo', signal);
    const lastEdit = editor.work.getState().run.findLast(({ type }) => type === 'edit')!;
    const step = Math.max(lastEdit.step, editor.live.getState().view.step);
    await transaction.worker.call('seek', [step]);
    await keepMoment(editor, transaction, signal);
  });
}

interface RestartOptions extends Partial<Omit<Entry, 'reversal'>> {
  readonly keepsCurves?: boolean;
}

/** `restart`, within a job. */
export async function restartNow(
  editor: Editor,
  transaction: Transaction,
  signal: AbortSignal,
  { keepsCurves = true, label = 'restart', gesture }: RestartOptions,
): Promise<void> {
  const { scene, tape } = editor.work.getState();
  if (tape) {
    await setPlaying(transaction, false);
    return transaction.worker.call('seek', [0]);
  }
  const from = async (): Promise<Scene> =>
    keepsCurves && scene.plots.length > 0
      ? (await import('./trials')).sceneWithRun(editor, transaction)
      : scene;
  const old = await startAgain(transaction, { label, gesture }, from, signal);
  const lost = old ? pieceEditCount(scene, old.run) : 0;
  if (lost === 0) return;
  const { expiry } = transaction.history;
  editor.notify({
    kind: 'warning',
    text: `Restart made the cut bodies whole again, and so dropped ${counted(lost, 'edit', 'edits')} to their pieces.`,
    action: { label: 'Keep as start', run: () => keepInstead(editor, expiry) },
    expiry,
  });
}

/** Keeps every edit, forgets all play, and pauses at step 0. The plotted curves stay, as a trial. */
export function restart(editor: Editor, options: RestartOptions = {}): Promise<void> {
  editor.interrupt();
  return editor.schedule((transaction, signal) => restartNow(editor, transaction, signal, options));
}
