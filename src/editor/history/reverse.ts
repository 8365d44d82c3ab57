import type { Stamped } from '../../scene/run/commands';
import { keyReleases, runHeldKeys } from '../../scene/run/keys';
import { isEdit, runAfter, runFold } from '../../scene/run/run';
import { setPlaying } from '../actions/time';
import { commitEdit } from '../commands/commit';
import { swapWork } from '../commands/swap';
import type { Transaction } from '../editor';
import type { Branch, Direction, Fork, Reversal } from './history';

function isPlay(command: Stamped): boolean {
  return !isEdit(command);
}

/** Makes the recording that branch, and returns the branch that it was. */
async function switchBranch(
  { stores, worker }: Transaction,
  { start, shared, tail, end }: Branch,
  signal: AbortSignal,
  step?: number,
): Promise<Branch> {
  const old = stores.recording;
  const left = old.run.slice(shared);
  const branched = [...old.run.slice(0, shared), ...tail];
  // A key that has been let go since the branch was left would otherwise be held for ever.
  const stillHeld = runHeldKeys(old.run);
  const orphans = runHeldKeys(branched).filter((code) => !stillHeld.includes(code));
  const run = [...branched, ...keyReleases(orphans, end)];
  const changedAt = Math.min(left[0]?.step ?? end, tail[0]?.step ?? end);
  await worker.call('rewrite', [run, end, changedAt, step], signal);
  stores.changeWork({ start, run, scene: runFold(start, run) });
  return { start: old.start, shared, tail: left, end: old.end };
}

/**
 * An edit is usually reversed by its inverse, made now. That would not give back what the edit cut
 * off, and from before the edit it would cut off more, so then this gives a branch to use instead.
 */
function branchWithout(
  { stores }: Transaction,
  { step, before }: Fork,
  direction: Direction,
): Branch | null {
  const { run, end } = stores.recording;
  const cursor = stores.live.getState().view.step;
  if (before.tail.length > 0 || (step < before.end && cursor <= before.end)) return before;
  const own = run.slice(before.shared);
  // A redo is worth seeing at once, even from before its step, as long as that costs no play.
  const due = direction === 'redo' || (own[0]?.step ?? 0) <= cursor;
  if (due && runAfter(run, cursor).every(isEdit)) return null;
  return { ...before, tail: own.filter(isPlay), end };
}

/** Carries out the top reversal of a stack, and returns the one that reverses that in turn. */
export async function reverse(
  transaction: Transaction,
  direction: Direction,
  signal: AbortSignal,
): Promise<Reversal> {
  const { reversal } = transaction.history.top(direction)!;
  switch (reversal.kind) {
    case 'edit': {
      const branch = reversal.fork && branchWithout(transaction, reversal.fork, direction);
      if (!branch && reversal.resizes) {
        const { reverseResize } = await import('./resize');
        return reverseResize(transaction, reversal);
      }
      if (!branch) return commitEdit(transaction, reversal.inverse, 'any');
      return { kind: 'branch', branch: await switchBranch(transaction, branch, signal) };
    }
    case 'branch': {
      if (reversal.step !== undefined) await setPlaying(transaction, false);
      const branch = await switchBranch(transaction, reversal.branch, signal, reversal.step);
      if (reversal.step === undefined) return { kind: 'branch', branch };
      // Undoing play goes to where it began, and redoing it to where it ended.
      const play =
        direction === 'undo' ? branch.tail.findLast(isPlay) : reversal.branch.tail.find(isPlay);
      return { kind: 'branch', branch, step: play!.step };
    }
    case 'swap':
      return { kind: 'swap', work: await swapWork(transaction, reversal.work, signal) };
  }
}

/** Does nothing if the stack is empty. The entry stays where it is if its reversal fails. */
export async function traverse(
  transaction: Transaction,
  direction: Direction,
  signal: AbortSignal,
): Promise<void> {
  if (!transaction.history.top(direction)) return;
  transaction.history.turnOver(direction, await reverse(transaction, direction, signal));
}
