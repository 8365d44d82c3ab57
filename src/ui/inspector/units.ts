import { LIMITS } from '../../scene/model/limits';
import { MOST_ITERATIONS } from '../../scene/model/matter-values';
import {
  fromScene,
  MATTER,
  METRIC,
  type Unit,
  unit,
  type UnitSystem,
  verticalUnit,
} from '../../scene/model/unit-systems';
import { PIXELS_PER_METRE, STEPS_PER_SECOND } from '../../scene/model/units';
import type { NumberRange, Precision } from '../kit/number-text';

/** A unit that people type, and the range that makes sense in it. */
export interface FieldUnit extends Unit, NumberRange, Precision {
  /** What an arrow key adds. */
  readonly step?: number;
  /** The symbol would leave no room for the digits, so a note gives it instead. */
  readonly bare?: boolean;
}

const PLAIN = unit('');

function lengthFields({ length }: UnitSystem, step: number, decimals: number) {
  const max = fromScene(LIMITS.extent, length);
  return {
    coordinate: { ...length, step, decimals, min: -max, max },
    size: { ...length, step, positive: true, max },
    length: { ...length, step, min: 0, max },
  };
}

/** For what a scene drives, which must stay within ± `most` of the scene's units. */
function driven(of: FieldUnit, most: number): FieldUnit {
  const max = fromScene(most, of);
  return { ...of, min: -max, max };
}

const METRIC_FIELDS = {
  ...lengthFields(METRIC, 0.1, 3),
  velocity: { ...METRIC.speed, step: 0.1, decimals: 3 },
  gravity: { ...unit('m/s²', PIXELS_PER_METRE), step: 0.1 },
  angle: { ...METRIC.angle, decimals: 2 },
  spin: { ...METRIC.spin, step: 0.1, decimals: 3 },
  surfaceSpeed: driven({ ...METRIC.speed, step: 0.1, decimals: 3 }, LIMITS.motorSpeed),
  turning: driven({ ...METRIC.spin, step: 0.1, decimals: 3 }, LIMITS.motorSpin),
  roundTrip: { ...unit('s'), positive: true, step: 0.5 },
  mass: { ...unit('kg'), positive: true, step: 0.1 },
  density: { ...unit('kg/m²', 1 / (PIXELS_PER_METRE * PIXELS_PER_METRE)), positive: true },
  ratio: { ...PLAIN, min: 0, step: 0.05 },
  airDrag: { ...unit('/s'), min: 0, step: 0.1 },
  stiffness: { ...unit('N/m'), min: 0, step: 5 },
  force: { ...unit('N'), min: 0, step: 5 },
  torque: { ...unit('N·m'), min: 0, step: 1 },
  damping: { ...unit('N·s/m'), min: 0, step: 0.1 },
  signedForce: { ...unit('N'), step: 1 },
  signedTorque: { ...unit('N·m'), step: 0.1 },
  attraction: { ...unit('m³/s²'), step: 1 },
  quadraticDrag: { ...unit('N·s²/m²'), min: 0, step: 0.1 },
  fluidDensity: { ...unit('kg/m²', 1 / (PIXELS_PER_METRE * PIXELS_PER_METRE)), min: 0 },
  time: { ...unit('s'), min: 0, step: 0.1 },
  phase: { ...unit('°', 1 / 360), min: 0, max: 360, step: 15 },
  spread: { ...METRIC.angle, min: 0, max: 180, decimals: 2 },
  percent: { ...unit('%', 0.01), min: 0, max: 100, step: 5 },
  seed: { ...PLAIN, integer: true, min: 0 },
  period: { ...unit('s', STEPS_PER_SECOND), positive: true, step: 0.1 },
  delay: { ...unit('s', STEPS_PER_SECOND), min: 0, step: 0.1 },
  count: { ...PLAIN, integer: true, min: 1 },
  substeps: { ...PLAIN, integer: true, min: 1, max: LIMITS.substeps },
  iterations: { ...PLAIN, integer: true, min: 0, max: MOST_ITERATIONS },
  fine: { ...PLAIN, min: 0, step: 0.01, digits: 4 },
  factor: { ...PLAIN, positive: true, step: 0.1, digits: 4 },
  signed: { ...PLAIN, step: 0.1, digits: 4 },
} satisfies Record<string, FieldUnit>;

/** What a field holds. */
export type FieldKind = keyof typeof METRIC_FIELDS;

/** Matter's numbers are small, and are there to be copied, so they get more digits. */
const MATTER_FIELDS: Record<FieldKind, FieldUnit> = {
  ...METRIC_FIELDS,
  ...lengthFields(MATTER, 10, 2),
  velocity: { ...MATTER.speed, step: 0.5, decimals: 3, bare: true },
  // `engine.gravity`, at its usual scale of 0.001 px/ms².
  gravity: { ...unit('', 1000), step: 0.1, digits: 5 },
  angle: { ...MATTER.angle, step: 0.01, decimals: 4 },
  spin: { ...MATTER.spin, step: 0.01, decimals: 5, bare: true },
  surfaceSpeed: driven({ ...MATTER.speed, step: 0.5, decimals: 3, bare: true }, LIMITS.motorSpeed),
  turning: driven({ ...MATTER.spin, step: 0.01, decimals: 5, bare: true }, LIMITS.motorSpin),
  roundTrip: { ...unit('steps', 1 / STEPS_PER_SECOND), positive: true, step: 30 },
  density: { ...PLAIN, positive: true, step: 0.0001, digits: 4 },
  // `frictionAir`: the share of its speed that a body loses in a step.
  airDrag: { ...unit('', STEPS_PER_SECOND), min: 0, step: 0.001, digits: 4 },
  fluidDensity: { ...PLAIN, min: 0, step: 0.0001, digits: 4 },
  time: { ...unit('steps', 1 / STEPS_PER_SECOND), min: 0, step: 6 },
  spread: { ...MATTER.angle, min: 0, max: Math.PI, step: 0.01, decimals: 4 },
  period: { ...unit('steps'), integer: true, min: 1 },
  delay: { ...unit('steps'), integer: true, min: 0 },
};

/** In a field's own unit. They are inside what both engines can compute, so a slip is refused in that unit. */
const [SMALLEST, LARGEST] = [1e-9, 1e9];

const FIELDS = { metric: METRIC_FIELDS, matter: MATTER_FIELDS };

/** `vertical` asks for the unit of a vector's y part. */
export function fieldUnit(units: UnitSystem, kind: FieldKind, vertical = false): FieldUnit {
  const field: FieldUnit = FIELDS[units.name][kind];
  const across = { min: field.positive ? SMALLEST : -LARGEST, max: LARGEST, ...field };
  return vertical ? verticalUnit(units, across) : across;
}
