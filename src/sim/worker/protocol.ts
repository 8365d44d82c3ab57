import type { LogEntry, StartEvent } from '../../contacts/types';
import type { Command, Recording, ReplayCheck, Run } from '../../scene/run/commands';
import type { Skip } from '../../scene/edits/apply';
import type { Scene } from '../../scene/model/types';
import type { BodyForces } from '../../scene/view/view';
import type { Shown } from '../measure/readouts';
import type { SampleDelta } from '../measure/sample';
import type { Outcome } from '../session';
import type { Growth } from '../tape/playback';
import type { Frame } from './frame';

/** What the page wants to be told. Each of these costs nothing while it is off. */
export interface Watch extends Shown {
  /** Every contact event, the ongoing ones too. */
  readonly events: boolean;
  readonly passes: boolean;
  readonly contactPoints: boolean;
  readonly trails: boolean;
}

/** The page makes one call at a time. Each is answered with a frame that shows what it did. */
export interface Calls {
  /** With a hash, says `diverged` if the recording's end turns out otherwise. */
  open(recording: Recording, watch: Watch, hash?: string): void;
  watch(watch: Watch): void;
  apply(command: Command, skip: Skip): Outcome | null;
  /** Takes another run, the same as the present one before `changedAt`, and goes to any `step`. */
  rewrite(run: Run, end: number, changedAt: number, step?: number): void;
  seek(step: number): void;
  /** One step. Unlike a seek, it is heard. */
  advance(): void;
  /** For a tape. A cursor at its end goes on to the new end, and is heard. */
  grow(growth: Growth): void;
  /** Plays at that speed, or stops at 0. */
  play(speed: number): void;
  moment(): Scene;
  contacts(): StartEvent[];
  forces(id: string): BodyForces;
  /** Of the recording's end, wherever the cursor is. */
  check(): ReplayCheck & { readonly end: number };
  /** Likewise. Null if it was cancelled. */
  survey(): { readonly log: LogEntry[]; readonly samples?: SampleDelta } | null;
}

export type Request =
  | { readonly call: keyof Calls; readonly args: readonly unknown[] }
  /** Cuts short a long seek in the call that is being answered. */
  | { readonly cancel: true };

export interface Progress {
  readonly from: number;
  readonly at: number;
  readonly to: number;
}

export type Message =
  | { readonly type: 'frame'; readonly frame: Frame }
  | { readonly type: 'reply'; readonly value: unknown; readonly frame?: Frame }
  | { readonly type: 'refusal'; readonly text: string }
  | { readonly type: 'progress'; readonly progress: Progress }
  | { readonly type: 'lagging'; readonly lagging: boolean }
  /** Playing has stopped, at the end of a tape. */
  | { readonly type: 'ended' }
  | { readonly type: 'diverged' }
  | { readonly type: 'warning'; readonly text: string }
  /** Only shows that the worker is there, while it starts or waits for a download. */
  | { readonly type: 'alive' }
  /** The simulation is beyond use. It was still sound at `soundStep`. */
  | { readonly type: 'fault'; readonly text: string; readonly soundStep: number };
