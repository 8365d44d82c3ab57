import type { LogCopy } from '../contacts/log-copy';
import type { PassEvent } from '../contacts/types';
import type { Filter } from '../filters/types';
import type { Clock } from '../scene/model/clock';
import type { Scene, Settings } from '../scene/model/types';
import type { Recording } from '../scene/run/commands';
import type { Renaming } from '../scene/run/renaming';
import type { Tally } from '../scene/run/run';
import type { Reel } from '../scene/tape/reel';
import type { View } from '../scene/view/view';
import type { Progress } from '../sim/worker/protocol';

/** A running game, whose tape is open. It is handed what a tape alone cannot do. */
export interface Game {
  /** What the panels list: the tape's filters, with the bits that the game has been given. */
  filters(tape: Reel): Filter[];
  /** Each has the name of one of those, and the bits that it is to have. */
  changeFilters(filters: readonly Filter[]): void;
  /** Play or Pause has been pressed, or a seek has paused. */
  setPlaying(playing: boolean): void;
}

/** The work that is open, and its clock. */
export interface WorkState extends Omit<Recording, 'end'> {
  /** New for each scene that is opened, and kept through Restart. Empty until the first is open. */
  readonly workId: string;
  /** It came with the app, and is nobody's work until it is changed. */
  readonly sample: boolean;
  /** Other work is on its way in, so the stores may not agree with each other yet. */
  readonly opening: boolean;
  /** What Restart would give: the start with every edit, wherever the cursor stands. */
  readonly scene: Scene;
  /** Those in force at the cursor, which panels show. */
  readonly settings: Settings;
  /** What an edit is built on, and so every preview: `scene`, in the names and bits of `settings`. */
  readonly basis: Scene;
  /** Between `basis` and `scene`. Null where they are the same. */
  readonly renaming: Renaming | null;
  /** The commands after the cursor. */
  readonly later: Tally;
  readonly game?: Game;
  readonly clock: Clock;
  readonly playing: boolean;
  /** Simulated seconds in a real one, 0.1 to 4. */
  readonly speed: number;
  /** Time stands still in a hidden tab, and goes on from there. */
  readonly hidden: boolean;
  /** The simulation cannot keep up with `speed`. */
  readonly lagging: boolean;
  /** A job has been under way for long enough that the user should be shown so. */
  readonly busy: boolean;
  /** A long seek or run of steps that is under way. */
  readonly travel: Progress | null;
  /** What Undo and Redo would act on, such as "cut", or null if there is nothing. */
  readonly undoLabel: string | null;
  readonly redoLabel: string | null;
}

/** Changes with every frame. Subscribe directly, or select something that seldom changes. */
export interface LiveState {
  readonly view: View;
  /** The furthest step reached. */
  readonly end: number;
}

export interface LogState {
  /** Up to the cursor. It is changed in place, as is `passes`. */
  readonly log: LogCopy;
  /** Oldest first. */
  readonly passes: PassEvent[];
  /** Goes up whenever either has changed. */
  readonly version: number;
}

/** Something that the user should be told. */
export interface Notice {
  /** An error is an alert, and stays until it is dismissed. So does a warning; info fades. */
  readonly kind: 'info' | 'warning' | 'error';
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => Promise<unknown> | void };
  /** Aborts once the notice is no longer true. */
  readonly expiry?: AbortSignal;
}
