import type { Quantity } from '../../scene/model/measures';

interface QuantityText {
  readonly label: string;
  readonly unit: string;
  /** The unit of its change with time. */
  readonly slopeUnit: string;
  /** A reading under this is an engine's jitter, and shown as 0. */
  readonly least: number;
}

const OF_MOTION = { least: 5e-4 };
/** A speck weighs only grams. */
const OF_MASS = { least: 5e-6 };

const LENGTH = { unit: 'm', slopeUnit: 'm/s', ...OF_MOTION };
const SPEED = { unit: 'm/s', slopeUnit: 'm/s²', ...OF_MOTION };
const MOMENTUM = { unit: 'kg·m/s', slopeUnit: 'N', ...OF_MASS };
const ENERGY = { unit: 'J', slopeUnit: 'W', ...OF_MASS };

export const QUANTITY_TEXTS: Readonly<Record<Quantity, QuantityText>> = {
  x: { label: 'Position across', ...LENGTH },
  height: { label: 'Height', ...LENGTH },
  velocityX: { label: 'Velocity across', ...SPEED },
  velocityUp: { label: 'Velocity up', ...SPEED },
  speed: { label: 'Speed', ...SPEED },
  angle: { label: 'Angle', unit: 'rad', slopeUnit: 'rad/s', ...OF_MOTION },
  spin: { label: 'Spin', unit: 'rad/s', slopeUnit: 'rad/s²', ...OF_MOTION },
  momentumX: { label: 'Momentum across', ...MOMENTUM },
  momentumUp: { label: 'Momentum up', ...MOMENTUM },
  angularMomentum: { label: 'Angular momentum', unit: 'kg·m²/s', slopeUnit: 'N·m', ...OF_MASS },
  kineticEnergy: { label: 'Kinetic energy', ...ENERGY },
  potentialEnergy: { label: 'Potential energy', ...ENERGY },
  totalEnergy: { label: 'Total energy', ...ENERGY },
};

/** What a new plot can be of. Every quantity is in exactly one. */
export const FAMILIES: readonly { readonly label: string; readonly quantities: Quantity[] }[] = [
  { label: 'Position', quantities: ['x', 'height'] },
  { label: 'Velocity', quantities: ['velocityX', 'velocityUp'] },
  { label: 'Speed', quantities: ['speed'] },
  { label: 'Angle', quantities: ['angle'] },
  { label: 'Spin', quantities: ['spin'] },
  { label: 'Momentum', quantities: ['momentumX', 'momentumUp'] },
  { label: 'Angular momentum', quantities: ['angularMomentum'] },
  { label: 'Energy', quantities: ['kineticEnergy', 'potentialEnergy', 'totalEnergy'] },
];

/** Such as "Height" or "Momentum, energy". */
export function quantitiesTitle(quantities: readonly Quantity[]): string {
  if (quantities.length === 1) return QUANTITY_TEXTS[quantities[0]!].label;
  return FAMILIES.filter((family) => family.quantities.some((one) => quantities.includes(one)))
    .map(({ label }, index) => (index === 0 ? label : label.toLowerCase()))
    .join(', ');
}
