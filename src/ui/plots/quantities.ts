import { FORCE_KINDS, type Quantity, type VECTORS } from '../../scene/model/measures';
import { MATTER, METRIC, type Unit, unit, type UnitSystem } from '../../scene/model/unit-systems';
import { PIXELS_PER_METRE as METRE, STEPS_PER_SECOND as PER_STEP } from '../../scene/model/units';
import { isMetered } from '../../sim/measure/sample';

/** How a quantity is shown. */
export interface QuantityText {
  readonly label: string;
  readonly unit: string;
  /** Turns a sample into `unit`. */
  readonly factor: number;
  /** The unit of its change with time. */
  readonly slopeUnit: string;
  /** Turns the samples' change in a second into `slopeUnit`. */
  readonly slopeFactor: number;
  /** Of a force: the unit of its sum over time, and what turns N·s into that. */
  readonly impulse?: { readonly unit: string; readonly factor: number };
  /** Whether a sample is the mean over the step before it. */
  readonly stepMeans: boolean;
  /** A sample, or a slope of samples, under this is an engine's jitter, and shown as 0. */
  readonly least: number;
}

/** What samples are in, and the columns that every CSV file has. */
export const SAMPLED: UnitSystem = { ...METRIC, angle: unit('rad') };

const METRIC_MECHANICS = {
  acceleration: unit('m/s²', METRE),
  jerk: unit('m/s³', METRE),
  spinRate: unit('rad/s²'),
  momentum: unit('kg·m/s', METRE),
  force: unit('N', METRE),
  forceRate: unit('N/s', METRE),
  impulse: unit('N·s', METRE),
  pressure: unit('N/m'),
  pressureRate: unit('N/(m·s)'),
  angularMomentum: unit('kg·m²/s', METRE * METRE),
  torque: unit('N·m', METRE * METRE),
  energy: unit('J', METRE * METRE),
  power: unit('W', METRE * METRE),
};

const MATTER_MECHANICS: typeof METRIC_MECHANICS = {
  acceleration: unit('px/step²', PER_STEP ** 2),
  jerk: unit('px/step³', PER_STEP ** 3),
  spinRate: unit('rad/step²', PER_STEP ** 2),
  momentum: unit('kg·px/step', PER_STEP),
  // Matter's velocities are per step, but its forces are per millisecond.
  force: unit('kg·px/ms²', 1e6),
  forceRate: unit('kg·px/ms³', 1e9),
  impulse: unit('kg·px/step', PER_STEP),
  pressure: unit('kg/ms²', 1e6),
  pressureRate: unit('kg/ms³', 1e9),
  angularMomentum: unit('kg·px²/step', PER_STEP),
  torque: unit('kg·px²/ms²', 1e6),
  energy: unit('kg·px²/step²', PER_STEP ** 2),
  power: unit('kg·px²/step³', PER_STEP ** 3),
};

type Dimension = keyof typeof METRIC_MECHANICS | 'length' | 'speed' | 'angle' | 'spin';

function unitOf(dimension: Dimension, units: UnitSystem): Unit {
  return { ...units, ...(units === MATTER ? MATTER_MECHANICS : METRIC_MECHANICS) }[dimension];
}

interface QuantityKind {
  readonly label: string;
  /** Its label where y points down. Only a vertical quantity has one. */
  readonly downward?: string;
  readonly dimension: Dimension;
  readonly slope: Dimension;
  readonly least: number;
}

const OF_MOTION = { least: 5e-4 };
/** A speck weighs only grams. */
const OF_MASS = { least: 5e-6 };

const LENGTH = { dimension: 'length', slope: 'speed', ...OF_MOTION } as const;
const SPEED = { dimension: 'speed', slope: 'acceleration', ...OF_MOTION } as const;
const MOMENTUM = { dimension: 'momentum', slope: 'force', ...OF_MASS } as const;
const ENERGY = { dimension: 'energy', slope: 'power', ...OF_MASS } as const;
const ACCELERATION = { dimension: 'acceleration', slope: 'jerk', ...OF_MOTION } as const;
const FORCE = { dimension: 'force', slope: 'forceRate', ...OF_MASS } as const;

type Vector = (typeof VECTORS)[number];

function vectorKinds<V extends Vector>(
  name: V,
  label: string,
  kind: Omit<QuantityKind, 'label'> = FORCE,
): Record<V | `${V}X` | `${V}Up`, QuantityKind> {
  return {
    [name]: { label, ...kind },
    [`${name}X`]: { label: `${label} across`, ...kind },
    [`${name}Up`]: { label: `${label} up`, downward: `${label} down`, ...kind },
  } as Record<V | `${V}X` | `${V}Up`, QuantityKind>;
}

const KINDS: Readonly<Record<Quantity, QuantityKind>> = {
  x: { label: 'Position across', ...LENGTH },
  height: { label: 'Height', downward: 'Position down', ...LENGTH },
  velocityX: { label: 'Velocity across', ...SPEED },
  velocityUp: { label: 'Velocity up', downward: 'Velocity down', ...SPEED },
  speed: { label: 'Speed', ...SPEED },
  angle: { label: 'Angle', dimension: 'angle', slope: 'spin', ...OF_MOTION },
  spin: { label: 'Spin', dimension: 'spin', slope: 'spinRate', ...OF_MOTION },
  momentumX: { label: 'Momentum across', ...MOMENTUM },
  momentumUp: { label: 'Momentum up', downward: 'Momentum down', ...MOMENTUM },
  angularMomentum: {
    label: 'Angular momentum',
    dimension: 'angularMomentum',
    slope: 'torque',
    ...OF_MASS,
  },
  kineticEnergy: { label: 'Kinetic energy', ...ENERGY },
  potentialEnergy: { label: 'Potential energy', ...ENERGY },
  totalEnergy: { label: 'Total energy', ...ENERGY },
  ...vectorKinds('acceleration', 'Acceleration', ACCELERATION),
  ...vectorKinds('weight', 'Weight'),
  ...vectorKinds('normal', 'Normal force'),
  ...vectorKinds('friction', 'Friction'),
  ...vectorKinds('tension', 'Tension'),
  ...vectorKinds('spring', 'Spring force'),
  ...vectorKinds('push', 'Push'),
  ...vectorKinds('attraction', 'Attraction'),
  ...vectorKinds('buoyancy', 'Buoyancy'),
  ...vectorKinds('drag', 'Drag'),
  ...vectorKinds('net', 'Net force'),
  pressure: { label: 'Pressure', dimension: 'pressure', slope: 'pressureRate', ...OF_MASS },
};

export function quantityText(quantity: Quantity, units: UnitSystem): QuantityText {
  const { label, downward, dimension, slope, least } = KINDS[quantity];
  const flipped = downward !== undefined && units.yPoints === 'down';
  const toScene = (flipped ? -1 : 1) * unitOf(dimension, SAMPLED).scale;
  const [own, ofSlope] = [unitOf(dimension, units), unitOf(slope, units)];
  const { symbol, scale } = unitOf('impulse', units);
  return {
    label: flipped ? downward : label,
    unit: own.symbol,
    factor: toScene / own.scale,
    slopeUnit: ofSlope.symbol,
    slopeFactor: toScene / ofSlope.scale,
    ...(dimension === 'force' && { impulse: { unit: symbol, factor: toScene / scale } }),
    stepMeans: isMetered(quantity),
    least,
  };
}

/** Its size, and its parts across and up. */
export function vectorQuantities(name: Vector): Quantity[] {
  return [name, `${name}X`, `${name}Up`];
}

export const FORCES = { label: 'Forces', quantities: FORCE_KINDS.flatMap(vectorQuantities) };

/** Only a body has one: the scene as a whole has no side to press on. */
export const PRESSURE = { label: 'Pressure', quantities: ['pressure'] satisfies Quantity[] };

/** What a new plot can be of. Every quantity is in exactly one. */
export const FAMILIES: readonly { readonly label: string; readonly quantities: Quantity[] }[] = [
  { label: 'Position', quantities: ['x', 'height'] },
  { label: 'Velocity', quantities: ['velocityX', 'velocityUp'] },
  { label: 'Speed', quantities: ['speed'] },
  { label: 'Acceleration', quantities: vectorQuantities('acceleration') },
  { label: 'Angle', quantities: ['angle'] },
  { label: 'Spin', quantities: ['spin'] },
  { label: 'Momentum', quantities: ['momentumX', 'momentumUp'] },
  { label: 'Angular momentum', quantities: ['angularMomentum'] },
  { label: 'Energy', quantities: ['kineticEnergy', 'potentialEnergy', 'totalEnergy'] },
  FORCES,
  PRESSURE,
];

/** Such as "Height" or "Momentum, energy". */
export function quantitiesTitle(quantities: readonly Quantity[], units: UnitSystem): string {
  if (quantities.length === 1) return quantityText(quantities[0]!, units).label;
  return FAMILIES.filter((family) => family.quantities.some((one) => quantities.includes(one)))
    .map(({ label }, index) => (index === 0 ? label : label.toLowerCase()))
    .join(', ');
}
