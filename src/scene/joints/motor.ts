import * as z from 'zod/mini';
import { LIMITS } from '../model/limits';
import { nonNegative, record, within } from '../schema/fields';
import { keysSchema } from '../schema/keys';

interface MotorBase {
  /** `[forward]` or `[forward, reverse]`. With keys, it coasts unless one is held. */
  readonly keys?: readonly string[];
}

export interface TurningMotor extends MotorBase {
  /** rad/s of a relative to b, clockwise positive. */
  readonly speed: number;
  /** N·m */
  readonly maxTorque: number;
}

export interface SlidingMotor extends MotorBase {
  /** px/s along the axis. */
  readonly speed: number;
  /** N */
  readonly maxForce: number;
}

export const turningMotorSchema = record({
  speed: within(LIMITS.motorSpin, 'rad/s'),
  maxTorque: nonNegative,
  keys: z.optional(keysSchema),
});

export const slidingMotorSchema = record({
  speed: within(LIMITS.motorSpeed, 'px/s'),
  maxForce: nonNegative,
  keys: z.optional(keysSchema),
});
