import type { Quantity } from './measures';

/** What can be read off a plotted line. */
export const MEASURES = ['period', 'slope', 'mean', 'peak', 'amplitude', 'impulse'] as const;

export type Measure = (typeof MEASURES)[number];

/** What an axis can show in place of the value itself. */
export const TRANSFORMS = ['square', 'root', 'reciprocal'] as const;

export type Transform = (typeof TRANSFORMS)[number];

/** One of a scene's numbers. */
export interface NumberName {
  /** The id of a body, joint, force, emitter or attached sensor, or "world". */
  readonly target: string;
  /** A path, such as `length`, `motor.speed`, `gravity.1` or `mass`. */
  readonly field: string;
}

/** In the scene's units. */
export interface NamedNumber extends NumberName {
  readonly value: number;
}

/** A quantity of a body, of a joint, or with neither, of all bodies together. */
export interface LineName {
  readonly quantity: Quantity;
  readonly body?: string;
  readonly joint?: string;
}

/** A line's sample at each step from 0, packed by `scene/trials/curve.ts`. */
export interface Curve extends LineName {
  /** Samples are whole multiples of 10 to this power, in SI units. */
  readonly exponent: number;
  readonly samples: string;
}

export interface KeptRun {
  /** It stays when other runs are removed. */
  readonly number: number;
  /** Restart kept it unasked, and will put the next run in its place unless the two compare. */
  readonly passing?: boolean;
  /** The numbers of its start that are not `shared`. */
  readonly values: readonly NamedNumber[];
  /** A hash of all else that decides a run. */
  readonly rest: number;
  readonly curves: readonly Curve[];
}

/** Kept runs, and how their table is made. What is absent is chosen to suit the runs. */
export interface Trials {
  readonly measure?: Measure;
  readonly of?: LineName;
  /** Seconds. Absent means the whole run. */
  readonly span?: readonly [from: number, to: number];
  /** The changed value. */
  readonly against?: NumberName;
  /** Of the changed value. */
  readonly x?: Transform;
  /** Of the measured value. */
  readonly y?: Transform;
  /** The numbers that every run's start has in common. */
  readonly shared?: readonly NamedNumber[];
  readonly runs?: readonly KeptRun[];
}

/** Runs in a scene, and in a run: lines, steps after the first, and numbers of its start. */
export const TRIAL_LIMITS = { runs: 20, lines: 12, steps: 3600, numbers: 1000 } as const;
