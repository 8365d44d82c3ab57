import * as z from 'zod/mini';
import type { CompoundPart, Shape } from '../../geometry/types';
import type { JointBase, Unmeasured } from '../joints/kind';
import { JOINT_KINDS } from '../joints/kinds';
import { BODY_DEFAULTS, SCATTER_DEFAULTS } from '../model/defaults';
import { LIMITS } from '../model/limits';
import type { BodyTemplate, Joint, PlatformMotion, Scatter } from '../model/types';
import {
  color,
  finite,
  flag,
  integer,
  list,
  name,
  nonNegative,
  period,
  point,
  positive,
  record,
  share,
  size,
  span,
  text,
  tidied,
  variant,
  vector,
  within,
  type FieldSchemas,
} from './fields';
import { JOINT_FIELDS } from './joints';
import { matterBodySchema } from './matter-values';
import { fieldOf } from './unchecked';

const ring = list(point, LIMITS.shapePoints, 'points in one shape');

const origin = z._default(point, [0, 0]);

const partShapes = {
  box: { width: size, height: size },
  circle: { radius: size, innerRadius: z.optional(span) },
  polygon: { outline: ring, holes: z._default(list(ring, LIMITS.shapePoints, 'holes'), []) },
};

const partSchema = record({
  shape: variant(partShapes),
  offset: origin,
  angle: z._default(finite, 0),
} satisfies FieldSchemas<CompoundPart>);

const shapeSchema = variant({
  ...partShapes,
  track: { points: list(point, LIMITS.trackPoints, 'points in a track') },
  compound: { parts: list(partSchema, LIMITS.compoundParts, 'parts in a compound') },
} satisfies { [S in Shape as S['type']]: FieldSchemas<Omit<S, 'type'>> });

const filterName = z._default(name, BODY_DEFAULTS.filter);

const sensorSchema = record({ id: name, shape: shapeSchema, offset: origin, filter: filterName });

export const MOTION_DEFAULTS: PlatformMotion = { travel: [0, 0], period: 4, spin: 0 };

const motionSchema = record({
  travel: origin,
  period: z._default(period, MOTION_DEFAULTS.period),
  spin: z._default(within(LIMITS.motorSpin, 'rad/s'), MOTION_DEFAULTS.spin),
  phase: z.optional(share),
} satisfies FieldSchemas<PlatformMotion>);

export const templateFields = {
  label: z.optional(text),
  shape: shapeSchema,
  position: origin,
  angle: z._default(finite, BODY_DEFAULTS.angle),
  velocity: z._default(vector, BODY_DEFAULTS.velocity),
  angularVelocity: z._default(finite, BODY_DEFAULTS.angularVelocity),
  static: z._default(flag, BODY_DEFAULTS.static),
  sensor: z._default(flag, BODY_DEFAULTS.sensor),
  density: z._default(positive, BODY_DEFAULTS.density),
  friction: z._default(nonNegative, BODY_DEFAULTS.friction),
  restitution: z._default(nonNegative, BODY_DEFAULTS.restitution),
  airDrag: z._default(nonNegative, BODY_DEFAULTS.airDrag),
  fixedRotation: z.optional(flag),
  surfaceSpeed: z.optional(within(LIMITS.motorSpeed, 'px/s')),
  oneWay: z.optional(flag),
  motion: z.optional(motionSchema),
  matter: z.optional(matterBodySchema),
  filter: filterName,
  color: z.optional(color),
  sensors: z._default(z.array(sensorSchema), []),
} satisfies FieldSchemas<BodyTemplate>;

/** A body with a track is static without saying so. */
function staticIfTrack(body: unknown): unknown {
  const type = fieldOf(fieldOf(body, 'shape'), 'type');
  const isTrack = typeof type === 'string' && type.trim().toLowerCase() === 'track';
  return isTrack && fieldOf(body, 'static') === undefined
    ? { ...(body as object), static: true }
    : body;
}

export const bodySchema = z.pipe(
  tidied(staticIfTrack, record({ id: name, ...templateFields, emitter: z.optional(name) })),
  z.transform(({ id, label = id, ...rest }) => ({ id, label, ...rest })),
);

export const jointEndFields = {
  a: name,
  b: z.optional(name),
  anchorA: origin,
  anchorB: origin,
  collide: z.optional(flag),
} satisfies FieldSchemas<Omit<JointBase, 'id'>>;

function jointSchemaWith<J>(ifMeasured: (field: z.ZodMiniType) => z.ZodMiniType): z.ZodMiniType<J> {
  const shapes = Object.entries(JOINT_KINDS).map(([type, { measured }]) => {
    const own: Record<string, z.ZodMiniType> = { ...JOINT_FIELDS[type as Joint['type']] };
    for (const field of measured) own[field] = ifMeasured(own[field]!);
    return [type, { id: name, ...jointEndFields, ...own }];
  });
  return variant(Object.fromEntries(shapes)) as z.ZodMiniType<J>;
}

/** A scene may leave out a joint's length or rest pose. An edit has no start to measure them at. */
export const looseJointSchema = jointSchemaWith<Unmeasured<Joint>>(z.optional);
export const jointSchema = jointSchemaWith<Joint>((field) => field);

const scatterSchema = record({
  position: z._default(span, SCATTER_DEFAULTS.position),
  angle: z._default(nonNegative, SCATTER_DEFAULTS.angle),
  speed: z._default(share, SCATTER_DEFAULTS.speed),
  seed: z._default(integer(0), SCATTER_DEFAULTS.seed),
  elapsed: z.optional(integer(0)),
} satisfies FieldSchemas<Scatter>);

export const emitterFields = {
  every: z._default(integer(1), 60),
  delay: z._default(integer(0), 0),
  limit: z._default(integer(1), 50),
  scatter: z.optional(scatterSchema),
  body: record(templateFields),
};

export const emitterSchema = record({ id: name, ...emitterFields });
