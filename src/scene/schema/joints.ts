import * as z from 'zod/mini';
import type { JointBase } from '../joints/kind';
import { LIMITS } from '../model/limits';
import type { Joint } from '../model/types';
import {
  direction,
  type FieldSchemas,
  finite,
  interval,
  list,
  nonNegative,
  point,
  record,
  span,
  within,
} from './fields';
import { keysSchema } from './keys';
import { matterJointSchema } from './matter-values';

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

const restFields = { restAngle: finite, restOffset: point };

type JointFields = {
  readonly [J in Joint as J['type']]: FieldSchemas<Omit<J, keyof JointBase | 'type'>>;
};

/** Each kind's own fields, in the order that files give them. */
export const JOINT_FIELDS: JointFields = {
  pin: {
    motor: z.optional(turningMotorSchema),
    limits: z.optional(interval),
    restAngle: z.optional(finite),
    matter: z.optional(matterJointSchema),
  },
  rod: { length: span, matter: z.optional(matterJointSchema) },
  spring: {
    length: span,
    stiffness: z._default(nonNegative, 50),
    damping: z._default(nonNegative, 0),
  },
  weld: restFields,
  slider: {
    axis: z._default(direction, [1, 0]),
    motor: z.optional(slidingMotorSchema),
    limits: z.optional(interval),
    ...restFields,
  },
  rope: { length: span, pulleys: z._default(list(point, LIMITS.pulleys, 'pulleys'), []) },
};
