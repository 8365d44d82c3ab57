import type { Command, Edit, EditCommand, Run, Stamped } from './commands';
import { Draft } from '../edits/draft';
import { applyEdits } from '../edits/apply';
import type { Scene } from '../model/types';
import { keyReleases, runHeldKeys } from './keys';

export function isEdit(command: Stamped): command is Stamped<EditCommand> {
  return command.type === 'edit';
}

export function isResize(edit: Edit): boolean {
  return edit.type === 'updateJoint' && Object.keys(edit.patch).join() === 'length';
}

export function isPlacing(edit: Edit): edit is Edit & { readonly type: 'updateBody' } {
  return edit.type === 'updateBody' && Object.keys(edit.patch).join() === 'position';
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
export type Tally = Readonly<Record<'edits' | 'undos' | 'cuts' | 'drags' | 'presses', number>>;

export function runTally(run: Run): Tally {
  const counts = { edit: 0, cut: 0, grab: 0, drag: 0, release: 0, key: 0 };
  let [undos, downs] = [0, 0];
  for (const command of run) {
    counts[command.type]++;
    if (isEdit(command) && command.undoes) undos++;
    if (command.type === 'key' && command.down) downs++;
  }
  // A stretch of a run may begin or end in the middle of a drag, or of a press.
  const drags = Math.max(counts.grab, counts.release, Math.sign(counts.drag));
  const presses = Math.max(downs, counts.key - downs);
  return { edits: counts.edit, undos, cuts: counts.cut, drags, presses };
}

/** The run as a new command at `step` finds it: later play is dropped, later edits move there. */
export function runRebase(run: Run, step: number): Run {
  const count = runCountBefore(run, step + 1);
  if (count === run.length) return run;
  const past = run.slice(0, count);
  const later = run.slice(count);
  const moved: Command[] = later.filter(isEdit).map((command) =>
    // Where an undo put bodies holds only for its own step.
    command.undoes
      ? { ...command, edits: command.edits.filter((edit) => !isPlacing(edit)) }
      : command,
  );
  const lastGrip = past.findLast(({ type }) => type === 'grab' || type === 'release');
  // Otherwise a body that was being dragged at this step, or a key that was down, would be held for ever.
  if (lastGrip?.type === 'grab') moved.unshift({ type: 'release' });
  const orphans = runHeldKeys(past).filter((code) =>
    later.some((command) => command.type === 'key' && command.code === code),
  );
  return [
    ...past,
    ...keyReleases(orphans, step),
    ...moved.map((command) => ({ ...command, step })),
  ];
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
