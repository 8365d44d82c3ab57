import type { Quantity, Subject } from '../../scene/model/measures';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import { stepRowsUpdate, type StepRows, type StepRowsDelta } from './step-window';

export const TRAIL_STEPS = 4 * STEPS_PER_SECOND;

export interface TrailRow {
  readonly ids: readonly string[];
  /** x and y of each one's centre of mass, px. */
  readonly centres: Float32Array;
}

export interface SampleDelta {
  /** In the order of their shares of a plot row. */
  readonly subjects: readonly Subject[];
  readonly plots?: StepRowsDelta<Float64Array>;
  readonly trails?: StepRowsDelta<TrailRow>;
}

/** The page's copy of what has been sampled. */
export interface Samples {
  /** It may hold some that no plot shows any more. */
  readonly subjects: readonly Subject[];
  readonly plots: StepRows<Float64Array>;
  readonly trails: StepRows<TrailRow>;
}

export const NO_SAMPLES: Samples = {
  subjects: [],
  plots: { first: 0, rows: [] },
  trails: { first: 0, rows: [] },
};

export function samplesUpdate(old: Samples, { subjects, plots, trails }: SampleDelta): Samples {
  return {
    subjects,
    plots: plots ? stepRowsUpdate(old.plots, plots) : old.plots,
    trails: trails ? stepRowsUpdate(old.trails, trails) : old.trails,
  };
}

/** Where each number lies among a subject's share of a row. SI units, with y upward. */
export const SAMPLE = {
  mass: 0,
  /** Of the centre of mass. */
  x: 1,
  height: 2,
  velocityX: 3,
  velocityUp: 4,
  /** Clockwise. Several bodies give the mean, weighted by inertia. */
  angle: 5,
  spin: 6,
  /** About the subject's centre of mass. */
  angularMomentum: 7,
  kineticEnergy: 8,
  /** Of gravity, from the scene's origin, and of springs. */
  potentialEnergy: 9,
  /** 1 if the subject hit something in this step. */
  collided: 10,
  stride: 11,
} as const;

/** Null while no body is the subject. `subject` is its place in the row. */
export function sampleValue(row: Float64Array, subject: number, quantity: Quantity): number | null {
  const at = subject * SAMPLE.stride;
  const mass = row[at + SAMPLE.mass]!;
  if (mass === 0) return null;
  const vx = row[at + SAMPLE.velocityX]!;
  const up = row[at + SAMPLE.velocityUp]!;
  switch (quantity) {
    case 'speed':
      return Math.sqrt(vx * vx + up * up);
    case 'momentumX':
      return mass * vx;
    case 'momentumUp':
      return mass * up;
    case 'totalEnergy':
      return row[at + SAMPLE.kineticEnergy]! + row[at + SAMPLE.potentialEnergy]!;
    default:
      return row[at + SAMPLE[quantity]]!;
  }
}

export function sampleCollided(row: Float64Array, subject: number): boolean {
  return row[subject * SAMPLE.stride + SAMPLE.collided] === 1;
}
