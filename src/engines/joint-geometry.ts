import type { Vec } from '../geometry/types';
import { vecAdd, vecDistance, vecRotate, vecScale, vecSub } from '../geometry/vec';
import { PIXELS_PER_METRE } from '../scene/model/units';
import type { EngineJoint } from './engine';

// What both engines work out from a joint's fields.

export type JointOf<Type extends EngineJoint['type']> = Extract<EngineJoint, { type: Type }>;

/** Where a's centre of mass rests, from b's and in b's coordinates. */
export function restCentre(joint: JointOf<'weld' | 'slider'>): Vec {
  const { anchorA, anchorB, restAngle, restOffset } = joint;
  return vecSub(vecAdd(anchorB, restOffset), vecRotate(anchorA, restAngle));
}

/** Far more than any body can resist, and still finite in float32. */
const MOST_EFFORT = 1e30;

/** The most that a motor exerts: kg·px²/s² for a pin's, and kg·px/s² for a slider's. */
export function motorEffort(motor: NonNullable<JointOf<'pin' | 'slider'>['motor']>): number {
  const effort = 'maxTorque' in motor ? motor.maxTorque * PIXELS_PER_METRE : motor.maxForce;
  return Math.min(effort * PIXELS_PER_METRE, MOST_EFFORT);
}

export interface RopeSpan {
  readonly length: number;
  /** The way that each end is pulled: of length 1, or 0 where there is no way to tell. */
  readonly pullA: Vec;
  readonly pullB: Vec;
}

function towards(from: Vec, to: Vec): Vec {
  const distance = vecDistance(from, to);
  return distance === 0 ? [0, 0] : vecScale(vecSub(to, from), 1 / distance);
}

/** A taut line from one point, over the pulleys, to another. */
export function ropeSpan(onA: Vec, pulleys: readonly Vec[], onB: Vec): RopeSpan {
  let length = 0;
  let last = onA;
  for (const next of [...pulleys, onB]) {
    length += vecDistance(last, next);
    last = next;
  }
  return {
    length,
    pullA: towards(onA, pulleys[0] ?? onB),
    pullB: towards(onB, pulleys.at(-1) ?? onA),
  };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
