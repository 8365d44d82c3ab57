import type { EndReason, Impact } from '../../contacts/types';
import type { Category, FilterBits } from '../../filters/types';
import type { Vec } from '../../geometry/types';
import type { Body, Joint, WorldSettings } from '../model/types';

// A tape is what a game really did, update by update. Users read "recording". It is plain data, so
// `postMessage` carries it as it is. Units are the scene's: px, s, rad and kg.
// A body has a slot: a small integer, which is used again no sooner than the step after it went.

export interface TapeBody {
  readonly slot: number;
  /**
   * Its pose and velocity are stale: read the motions. Its `filter` is the game's name for it, which
   * bodies with other bits may share: `TapeFilters` gives the filter itself.
   */
  readonly body: Body;
  /** As the game gave them. */
  readonly bits: FilterBits;
  /** What a viewer had put in their place. The body keeps its filter, which has these meanwhile. */
  readonly changed?: FilterBits;
}

export const TAPE_STRIDE = 7;

/** Where each number lies among a body's share of `TapeStep.motions`. */
export const TAPE_MOTION = {
  slot: 0,
  /** Matter's `body.position`, which is the origin of the body's shape. */
  x: 1,
  y: 2,
  angle: 3,
  vx: 4,
  vy: 5,
  spin: 6,
  stride: TAPE_STRIDE,
} as const;

/** Two whole bodies began to touch. Either may be a sensor. */
export interface TapeHit extends Impact {
  readonly a: number;
  readonly b: number;
  /** Only sensors touched, which may be parts. A solid hit of the pair then ends this contact, with no parting. */
  readonly sensor?: true;
}

export interface TapeParting {
  readonly a: number;
  readonly b: number;
  readonly reason: EndReason;
}

/** One update of the game. Its fields apply in the order below, and an empty one is left out. */
export interface TapeStep {
  /** The game's time that it took, s. It may be 0. */
  readonly delta: number;
  /** Bodies as they were when they hit, where the tape did not hold them so already. */
  readonly atHit?: readonly TapeBody[];
  readonly hits?: readonly TapeHit[];
  /** Those that came or changed. One that changed keeps its slot, its id and its place in the order. */
  readonly bodies?: readonly TapeBody[];
  /** Every contact that no hit replaces has one, even if a body of it goes. It may come in the same step as its hit. */
  readonly partings?: readonly TapeParting[];
  /** Ids. A joint goes no later than its bodies. */
  readonly goneJoints?: readonly string[];
  /** Slots. */
  readonly goneBodies?: readonly number[];
  /** Those that came or changed. Their bodies are there. */
  readonly joints?: readonly Joint[];
  /** Of the bodies that are still there, and that came or moved. Every number is finite. */
  readonly motions: Float64Array;
  readonly gravity?: Vec;
  /** What the recorder has had to leave out, each said once. */
  readonly warnings?: readonly string[];
}

export interface Tape {
  /** The game's, or empty. */
  readonly title: string;
  readonly categories: readonly Category[];
  /** As the game had it when the tape was taken, for a scene that goes on from it. Steps give the gravity. */
  readonly world?: WorldSettings;
  /**
   * Never empty. Step 0 takes no time and makes the world from nothing: its hits are the contacts
   * that were under way. To grow a tape, append steps. To drop its oldest, see `TapeWorld`.
   */
  readonly steps: readonly TapeStep[];
}
