import type { Command, EditCommand, Run, Stamped } from './commands';
import { Draft } from '../edits/draft';
import { applyEdits } from '../edits/apply';
import type { Scene } from '../model/types';

export function isEdit(command: Stamped): command is Stamped<EditCommand> {
  return command.type === 'edit';
}

/** How many of the run's commands are stamped before `step`. */
export function runCountBefore(run: Run, step: number): number {
  let [low, high] = [0, run.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (run[middle]!.step < step) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function runAfter(run: Run, step: number): Run {
  return run.slice(runCountBefore(run, step + 1));
}

/** `undos` are those of the edits that take others back. */
export type Tally = Readonly<Record<'edits' | 'undos' | 'cuts' | 'drags', number>>;

export function runTally(run: Run): Tally {
  const counts = { edit: 0, cut: 0, grab: 0, drag: 0, release: 0 };
  let undos = 0;
  for (const command of run) {
    counts[command.type]++;
    if (isEdit(command) && command.undoes) undos++;
  }
  // A stretch of a run may begin or end in the middle of a drag.
  const drags = Math.max(counts.grab, counts.release, Math.sign(counts.drag));
  return { edits: counts.edit, undos, cuts: counts.cut, drags };
}

/** The run as a new command at `step` finds it: later play is dropped, later edits move there. */
export function runRebase(run: Run, step: number): Run {
  const count = runCountBefore(run, step + 1);
  if (count === run.length) return run;
  const past = run.slice(0, count);
  const moved: Command[] = run.slice(count).filter(isEdit);
  const lastGrip = past.findLast(({ type }) => type === 'grab' || type === 'release');
  // Otherwise a body that was being dragged at this step would be held for ever.
  if (lastGrip?.type === 'grab') moved.unshift({ type: 'release' });
  return [...past, ...moved.map((command) => ({ ...command, step }))];
}

export function runAppend(run: Run, command: Stamped): Run {
  const base = runRebase(run, command.step);
  const last = base.at(-1);
  // Only the last target before a step has any effect.
  const replaces = command.type === 'drag' && last?.type === 'drag' && last.step === command.step;
  return [...(replaces ? base.slice(0, -1) : base), command];
}

/** What Restart gives: the start with every edit, and no play. */
export function runFold(start: Scene, run: Run): Scene {
  const commands = run.filter(isEdit);
  if (commands.length === 0) return start;
  const draft = new Draft(start);
  for (const command of commands) applyEdits(draft, command.start ?? command.edits, 'any');
  return draft.toScene();
}
