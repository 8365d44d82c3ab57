import type { StoreApi } from 'zustand/vanilla';
import type { Scene } from '../../scene/model/types';
import type { EditCommand, Recording, Run } from '../../scene/run/commands';
import type { WorkState } from '../state';

/** Everything needed to come back to some work exactly as it stood. */
export interface Work extends Recording, Pick<WorkState, 'workId' | 'sample'> {
  readonly step: number;
}

/** Another form of the open recording. Its run is the first `shared` commands, and then `tail`. */
export interface Branch {
  readonly start: Scene;
  readonly shared: number;
  readonly tail: Run;
  readonly end: number;
}

/** Where a command joined the run, and the recording without it. */
export interface Fork {
  readonly step: number;
  readonly before: Branch;
}

/** What reverses one thing that was done, or undone. */
export type Reversal =
  /** An edit that never reached the simulation has no fork. */
  | {
      readonly kind: 'edit';
      readonly inverse: EditCommand;
      readonly fork?: Fork;
      /** It only gave joints a length, and slid what hangs from them. */
      readonly resizes?: boolean;
    }
  /** With a step, it pauses there. Without one, time stays where it is. */
  | { readonly kind: 'branch'; readonly branch: Branch; readonly step?: number }
  | { readonly kind: 'swap'; readonly work: Work };

export interface Entry {
  readonly label: string;
  /** Grows as its gesture goes on. */
  reversal: Reversal;
  readonly gesture?: object;
  /** For what goes with it, but is no part of the work. Called once it is undone or redone. */
  readonly onTurn?: (direction: Direction) => void;
}

export type Direction = 'undo' | 'redo';

const MOST_ENTRIES = 1000;

/** Null if the later one cut off some of the run, which only its own reversal can bring back. */
function joined(earlier: Reversal, later: Reversal): Reversal | null {
  if (earlier.kind === 'swap') return earlier;
  if (earlier.kind === 'branch' && later.kind === 'branch') return earlier;
  if (earlier.kind !== 'edit' || later.kind !== 'edit') return null;
  if (later.fork && (!earlier.fork || later.fork.before.tail.length > 0)) return null;
  const [first, second] = [later.inverse, earlier.inverse];
  const start = [...(first.start ?? []), ...(second.start ?? [])];
  const undoes = (first.undoes ?? 0) + (second.undoes ?? 0);
  return {
    ...earlier,
    resizes: earlier.resizes && later.resizes,
    inverse: { ...first, start, undoes },
  };
}

/** The undo and redo stacks. */
export class History {
  readonly #work: StoreApi<WorkState>;
  #stacks: Record<Direction, readonly Entry[]> = { undo: [], redo: [] };
  /** What could be redone before the latest gesture, for if that is cancelled. */
  #interrupted: { readonly gesture?: object; readonly redo: readonly Entry[] } = { redo: [] };
  #latest = new AbortController();
  readonly #watched = new Map<Entry, AbortController>();

  constructor(work: StoreApi<WorkState>) {
    this.#work = work;
  }

  /** Aborts when Undo would no longer take back what it would now. */
  get expiry(): AbortSignal {
    return this.#latest.signal;
  }

  /** Aborts when the latest entry is undone, or its run is left for another. It outlasts later edits. */
  watchLatest(): AbortSignal {
    const entry = this.top('undo')!;
    if (!this.#watched.has(entry)) this.#watched.set(entry, new AbortController());
    return this.#watched.get(entry)!.signal;
  }

  top(direction: Direction): Entry | undefined {
    return this.#stacks[direction].at(-1);
  }

  /** Notes something new that the user did. What one gesture does becomes one entry. */
  add(entry: Entry): void {
    const { gesture } = entry;
    const { undo, redo } = this.#stacks;
    const top = gesture && undo.at(-1)?.gesture === gesture ? undo.at(-1) : undefined;
    if (!top) this.#interrupted = { gesture, redo };
    const reversal = top && joined(top.reversal, entry.reversal);
    if (reversal) {
      top.reversal = reversal;
      this.#stacks = { undo, redo: [] };
    } else {
      this.#set({ undo: [...undo, entry].slice(-MOST_ENTRIES), redo: [] });
    }
  }

  /** Moves the top entry, which has been reversed, to the other stack. */
  turnOver(direction: Direction, reversal: Reversal): void {
    const { undo, redo } = this.#stacks;
    const { label, onTurn } = this.top(direction)!;
    const entry = { label, reversal, onTurn };
    onTurn?.(direction);
    this.#set(
      direction === 'undo'
        ? { undo: undo.slice(0, -1), redo: [...redo, entry] }
        : { undo: [...undo, entry], redo: redo.slice(0, -1) },
    );
  }

  /** Forgets the latest entry, which has been reversed, as if it had never been made. */
  discard(): void {
    const { gesture } = this.top('undo')!;
    const undo = this.#stacks.undo.slice(0, -1);
    const whole = gesture === this.#interrupted.gesture && gesture !== undo.at(-1)?.gesture;
    this.#set({ undo, redo: whole ? this.#interrupted.redo : [] });
  }

  #set(stacks: Record<Direction, readonly Entry[]>): void {
    this.#stacks = stacks;
    this.#latest.abort();
    this.#latest = new AbortController();
    const last = stacks.undo.at(-1);
    // What was done before a swap belongs to another run.
    const standing = last?.reversal.kind === 'swap' ? [last] : stacks.undo;
    for (const [entry, watcher] of this.#watched) {
      if (standing.includes(entry)) continue;
      this.#watched.delete(entry);
      watcher.abort();
    }
    this.#work.setState({
      undoLabel: this.top('undo')?.label ?? null,
      redoLabel: this.top('redo')?.label ?? null,
    });
  }
}
