import * as z from 'zod/mini';
import {
  MATTER_JOINT_DEFAULTS,
  MOST_ITERATIONS,
  type MatterBodyValues,
  type MatterJointValues,
  type MatterWorldValues,
} from '../model/matter-values';
import {
  finite,
  flag,
  integer,
  nonNegative,
  point,
  positive,
  record,
  type FieldSchemas,
} from './fields';

const amount = z.optional(nonNegative);
const iterations = z.optional(integer(0, MOST_ITERATIONS));

export const matterBodySchema = record({
  inertiaScale: z.optional(positive),
  centre: z.optional(point),
  frictionStatic: amount,
  slop: z.optional(finite),
  gravityScale: z.optional(finite),
  keepsMass: z.optional(flag),
} satisfies FieldSchemas<MatterBodyValues>);

export const matterJointSchema = record({
  stiffness: z._default(nonNegative, MATTER_JOINT_DEFAULTS.stiffness),
  damping: z._default(nonNegative, MATTER_JOINT_DEFAULTS.damping),
  angularStiffness: z._default(finite, MATTER_JOINT_DEFAULTS.angularStiffness),
} satisfies FieldSchemas<MatterJointValues>);

export const matterWorldSchema = record({
  positionIterations: iterations,
  velocityIterations: iterations,
  constraintIterations: iterations,
  restingThresh: amount,
  restingThreshTangent: amount,
  positionDampen: amount,
  positionWarming: amount,
  frictionNormalMultiplier: amount,
} satisfies FieldSchemas<MatterWorldValues>);
