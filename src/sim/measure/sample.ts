import { VECTORS, type Quantity, type Subject } from '../../scene/model/measures';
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
  /** Of gravity, from the scene's origin, of springs and of attraction. */
  potentialEnergy: 9,
  /** 1 if the subject hit something in this step. */
  collided: 10,
  /**
   * Where in the row its `VECTORS` begin, each as across and up, or 0 if no plot asks for them.
   * Its pressure follows them. NaN is a figure that is not known. A joint has only its tension there.
   */
  vectors: 11,
  stride: 12,
} as const;

const PRESSURE_PLACE = 2 * VECTORS.length;

/** How many numbers the meter gives for a subject. */
export const METERED_STRIDE = PRESSURE_PLACE + 1;

/** Each vector's quantities, by its place among the vectors and the axis, if it is a part. */
const VECTOR_PARTS = new Map<Quantity, readonly [place: number, axis?: number]>(
  VECTORS.flatMap((name, place) => [
    [name, [place]],
    [`${name}X`, [place, 0]],
    [`${name}Up`, [place, 1]],
  ]),
);

/** Whether it takes the meter to sample it. */
export function isMetered(quantity: Quantity): boolean {
  return quantity === 'pressure' || VECTOR_PARTS.has(quantity);
}

function meteredValue(row: Float64Array, at: number, quantity: Quantity): number {
  const first = row[at + SAMPLE.vectors]!;
  if (first === 0) return NaN;
  if (row[at + SAMPLE.mass] === 0) return quantity === 'tension' ? row[first]! : NaN;
  if (quantity === 'pressure') return row[first + PRESSURE_PLACE]!;
  const [place, axis] = VECTOR_PARTS.get(quantity)!;
  const across = first + 2 * place;
  return axis === undefined ? Math.hypot(row[across]!, row[across + 1]!) : row[across + axis]!;
}

/**
 * Null while nothing is the subject, and where the engine has no true figure. `subject` is its place
 * in the row. A joint has only `tension`: negative where a rod or a spring pushes, and a size for a
 * pin, a weld or a slider.
 */
export function sampleValue(row: Float64Array, subject: number, quantity: Quantity): number | null {
  const at = subject * SAMPLE.stride;
  if (isMetered(quantity)) {
    const value = meteredValue(row, at, quantity);
    return Number.isNaN(value) ? null : value;
  }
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
      return row[at + SAMPLE[quantity as keyof typeof SAMPLE]]!;
  }
}

export function sampleCollided(row: Float64Array, subject: number): boolean {
  return row[subject * SAMPLE.stride + SAMPLE.collided] === 1;
}
