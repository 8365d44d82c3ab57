import * as z from 'zod/mini';
import { LIMITS } from '../model/limits';
import {
  MATTER_JOINT_DEFAULTS,
  MOST_IMPULSE,
  MOST_ITERATIONS,
  type ExactBody,
  type MatterBodyValues,
  type MatterJointValues,
  type MatterWorldValues,
  type WarmBody,
  type WarmContact,
  type WarmStart,
} from '../model/matter-values';
import {
  finite,
  flag,
  integer,
  list,
  name,
  nonNegative,
  pair,
  point,
  positive,
  record,
  vector,
  within,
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

const impulse = within(MOST_IMPULSE, "in Matter's units");

const corners = list(vector, LIMITS.shapePoints, 'points in one shape');

const exactBodySchema = record({
  parts: list(
    record({
      position: vector,
      vertices: corners,
      axes: list(pair(within(2, 'px')), LIMITS.shapePoints, 'axes'),
    }),
    LIMITS.compoundParts + 1,
    'parts',
  ),
  positionPrev: vector,
  anglePrev: finite,
  deltaTime: positive,
  mass: z.optional(positive),
  inertia: z.optional(positive),
} satisfies FieldSchemas<ExactBody>);

const warmBodySchema = record({
  id: name,
  positionImpulse: z.optional(point),
  constraintImpulse: z.optional(point),
  turn: z.optional(impulse),
  exact: z.optional(exactBodySchema),
} satisfies FieldSchemas<WarmBody>);

const warmContactSchema = record({
  a: name,
  b: name,
  parts: pair(integer(0), '[a, b]'),
  points: list(
    record({ corner: integer(0), impulse: pair(impulse, '[normal, tangent]') }),
    2,
    'points',
  ),
} satisfies FieldSchemas<WarmContact>);

export const warmStartSchema = record({
  bodies: list(warmBodySchema, LIMITS.bodies, 'bodies'),
  contacts: list(warmContactSchema, LIMITS.warmContacts, 'contacts'),
} satisfies FieldSchemas<WarmStart>);
