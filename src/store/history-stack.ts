import type { EditCommand, Recording, Run, Stamped } from '../scene/run/commands';
import { sceneStore } from './state';

/** Everything needed to come back to some work exactly as it stood. */
export interface Work extends Recording {
  readonly workId: string;
  readonly step: number;
}

/** What reverses one thing that was done, or undone. */
export type Reversal =
  | { readonly kind: 'edit'; readonly command: EditCommand }
  /** Takes this command, and all play after it, out of the run. */
  | { readonly kind: 'unplay'; readonly first: Stamped }
  | { readonly kind: 'replay'; readonly commands: Run }
  | { readonly kind: 'swap'; readonly work: Work };

export interface Entry {
  readonly label: string;
  readonly reversal: Reversal;
  readonly gesture?: object;
}

const MOST_ENTRIES = 1000;

export const stacks: { undo: Entry[]; redo: Entry[] } = { undo: [], redo: [] };

export function publishLabels(): void {
  const [undoLabel = null, redoLabel = null] = [
    stacks.undo.at(-1)?.label,
    stacks.redo.at(-1)?.label,
  ];
  sceneStore.setState({ undoLabel, redoLabel });
}

function joined(earlier: Reversal, later: Reversal): Reversal | null {
  if (earlier.kind === 'unplay' && later.kind === 'unplay') return earlier;
  if (earlier.kind !== 'edit' || later.kind !== 'edit') return null;
  const [first, second] = [later.command, earlier.command];
  const start = [...(first.start ?? []), ...(second.start ?? [])];
  const undoes = (first.undoes ?? 0) + (second.undoes ?? 0);
  return { kind: 'edit', command: { ...first, start, undoes } };
}

/** Notes something new that the user did. What one gesture does becomes one entry. */
export function remember(entry: Entry): void {
  const top = stacks.undo.at(-1);
  const reversal =
    entry.gesture && top?.gesture === entry.gesture && joined(top.reversal, entry.reversal);
  stacks.undo = reversal
    ? stacks.undo.with(-1, { ...top, reversal })
    : [...stacks.undo, entry].slice(-MOST_ENTRIES);
  stacks.redo = [];
  publishLabels();
}

/** Play that has left the run can no longer be undone. Entries under a swap belong to other runs. */
export function forgetDroppedPlay(run: Run): void {
  const kept = new Set(run);
  const lastSwap = stacks.undo.findLastIndex(({ reversal }) => reversal.kind === 'swap');
  stacks.undo = stacks.undo.filter(
    ({ reversal }, index) =>
      index < lastSwap || reversal.kind !== 'unplay' || kept.has(reversal.first),
  );
  publishLabels();
}
