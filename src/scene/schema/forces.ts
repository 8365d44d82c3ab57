import * as z from 'zod/mini';
import { ALL_BITS } from '../../filters/rule';
import { FORCE_DEFAULTS, type Force } from '../model/forces';
import { LIMITS } from '../model/limits';
import {
  finite,
  flag,
  list,
  name,
  nonNegative,
  patchFields,
  period,
  point,
  record,
  share,
  variant,
  vector,
  type FieldSchemas,
} from './fields';
import { keysSchema } from './keys';
import { numericBits, writtenBits } from './settings';

const { push, fluid } = FORCE_DEFAULTS;
const ends = { id: name, body: name };

/** All but a field's mask, which a scene and an edit spell differently. */
const OWN_FIELDS = {
  push: {
    force: z._default(vector, push.force),
    torque: z._default(finite, push.torque),
    anchor: z.optional(point),
    local: z._default(flag, push.local),
    from: z._default(nonNegative, push.from),
    until: z.optional(nonNegative),
    period: z.optional(period),
    phase: z.optional(share),
    keys: z.optional(keysSchema),
  },
  attraction: { strength: finite },
  fluid: {
    density: nonNegative,
    drag: z._default(nonNegative, fluid.drag),
    quadraticDrag: z._default(nonNegative, fluid.quadraticDrag),
    flow: z._default(vector, fluid.flow),
  },
} satisfies { [F in Force as F['type']]: FieldSchemas<Omit<F, 'id' | 'type' | 'body' | 'mask'>> };

function forceSchemaWith<M>(mask: z.ZodMiniType<M>) {
  return variant({
    push: { ...ends, ...OWN_FIELDS.push },
    attraction: { ...ends, ...OWN_FIELDS.attraction, mask },
    fluid: { ...ends, ...OWN_FIELDS.fluid, mask },
  });
}

export const writtenForcesSchema = list(
  forceSchemaWith(z._default(writtenBits, ALL_BITS)),
  LIMITS.forces,
  'forces',
);

export const forceSchema: z.ZodMiniType<Force> = forceSchemaWith(z._default(numericBits, ALL_BITS));

/** A patch names no type, so it takes the fields of any. `updateForce` checks the fit. */
export const forcePatchSchema = record(
  patchFields({
    body: name,
    ...OWN_FIELDS.push,
    ...OWN_FIELDS.attraction,
    ...OWN_FIELDS.fluid,
    mask: numericBits,
  }),
);
