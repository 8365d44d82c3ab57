import { poseApply } from '../geometry/pose';
import type { Pose, Vec } from '../geometry/types';
import { vecAdd, vecDistance, vecDot, vecRotate, vecScale, vecSub, vecUnit } from '../geometry/vec';
import { PIXELS_PER_METRE } from '../scene/model/units';
import type { Drive, EngineJoint } from './engine';

// What both engines work out from a joint's fields.

export type JointOf<Type extends EngineJoint['type']> = Extract<EngineJoint, { type: Type }>;

/** Where a's centre of mass rests, from b's and in b's coordinates. */
export function restCentre(joint: JointOf<'weld' | 'slider'>): Vec {
  const { anchorA, anchorB, restAngle, restOffset } = joint;
  return vecSub(vecAdd(anchorB, restOffset), vecRotate(anchorA, restAngle));
}

/** From where a's centre would rest to where it is. Poses are of centres of mass. */
export function restError(joint: JointOf<'weld' | 'slider'>, a: Pose, b: Pose): Vec {
  return vecSub(a.position, poseApply(b, restCentre(joint)));
}

export function slideAxis({ axis }: JointOf<'slider'>, angleB: number): Vec {
  return vecRotate(vecUnit(axis), angleB);
}

/** How far a pin has turned or a slider has slid, from its rest. */
export function travelOf(joint: JointOf<'pin' | 'slider'>, a: Pose, b: Pose): number {
  return joint.type === 'pin'
    ? a.angle - b.angle - (joint.restAngle ?? 0)
    : vecDot(restError(joint, a, b), slideAxis(joint, b.angle));
}

/** Of how far it is past a limit, what a motor takes back in a substep. */
const RETURN_SHARE = 0.1;

/**
 * A motor's speed for the next `seconds`, which takes it no further than a limit. Left to strain
 * there, a strong motor would push through.
 */
export function motorSpeed(
  { motor, limits }: JointOf<'pin' | 'slider'>,
  drive: Drive,
  travel: number,
  seconds: number,
): number {
  const speed = drive * motor!.speed;
  if (!limits) return speed;
  const allowed = (gap: number): number => (gap < 0 ? RETURN_SHARE * gap : gap) / seconds;
  return clamp(speed, -allowed(travel - limits[0]), allowed(limits[1] - travel));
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
