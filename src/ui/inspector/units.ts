import { LIMITS } from '../../scene/model/limits';
import { PIXELS_PER_METRE, STEPS_PER_SECOND } from '../../scene/model/units';
import type { NumberRange } from '../kit/number-text';

/** A unit that people type, and the range that makes sense in it. */
export interface Unit extends NumberRange {
  readonly unit?: string;
  /** How many of the scene's units make one of these. Absent means 1. */
  readonly scale?: number;
  /** What an arrow key adds. */
  readonly step?: number;
  readonly decimals?: number;
}

const EXTENT = LIMITS.extent / PIXELS_PER_METRE;
const METRES = { unit: 'm', scale: PIXELS_PER_METRE, step: 0.1, max: EXTENT };
const DEGREE = Math.PI / 180;

export const UNITS = {
  coordinate: { ...METRES, min: -EXTENT, decimals: 3 },
  size: { ...METRES, positive: true },
  length: { ...METRES, min: 0 },
  velocity: { unit: 'm/s', scale: PIXELS_PER_METRE, step: 0.1, decimals: 3 },
  acceleration: { unit: 'm/s²', scale: PIXELS_PER_METRE, step: 0.1 },
  angle: { unit: '°', scale: DEGREE, decimals: 2 },
  spin: { unit: '°/s', scale: DEGREE, step: 10, decimals: 2 },
  mass: { unit: 'kg', positive: true, step: 0.1 },
  density: { unit: 'kg/m²', scale: 1 / (PIXELS_PER_METRE * PIXELS_PER_METRE), positive: true },
  ratio: { min: 0, step: 0.05 },
  rate: { unit: '/s', min: 0, step: 0.1 },
  stiffness: { unit: 'N/m', min: 0, step: 5 },
  damping: { unit: 'N·s/m', min: 0, step: 0.1 },
  seconds: { unit: 's', scale: STEPS_PER_SECOND, min: 0, step: 0.1 },
  count: { integer: true, min: 1 },
} as const satisfies Record<string, Unit>;

/** 1.1 m is 110 px, not 110.00000000000001: the product's noise would end up in saved files. */
export function toSceneUnits(value: number, { scale = 1 }: Unit): number {
  return Number((value * scale).toPrecision(15));
}
