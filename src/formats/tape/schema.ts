import * as z from 'zod/mini';
import { LIMITS } from '../../scene/model/limits';
import {
  integer,
  list,
  name,
  nonNegative,
  record,
  text,
  vector,
  type FieldSchemas,
} from '../../scene/schema/fields';
import { bodySchema, jointSchema } from '../../scene/schema/parts';
import { categoriesSchema, group, numericBits, worldSchema } from '../../scene/schema/settings';
import { TAPE_LIMITS } from '../../scene/tape/limits';
import type { TapeStep } from '../../scene/tape/types';

export const bitsFields = { category: numericBits, mask: numericBits, group };
export const headFields = {
  title: text,
  categories: categoriesSchema,
  world: z.optional(worldSchema),
};

export const MOST_STEPS = TAPE_LIMITS.steps + 1;

/** Each step is for a `StepReader`. */
export const unreadStepsSchema = list(z.unknown(), MOST_STEPS, 'steps').check(
  z.refine((steps) => steps.length > 0, { error: 'must not be empty' }),
);

const slot = integer(0, TAPE_LIMITS.slots - 1);
const bits = record(bitsFields);
const body = record({ slot, body: bodySchema, bits, changed: z.optional(bits) });
const bodies = z.optional(list(body, TAPE_LIMITS.slots, 'bodies'));

// A pile has a million of these, which nobody types, so they are not read as typed.
const pairFields = { a: z.int(), b: z.int() };
const plainVector = z.tuple([z.number(), z.number()]);
const hit = z.object({
  ...pairFields,
  point: plainVector,
  normal: plainVector,
  speed: z.number(),
  sensor: z.optional(z.literal(true)),
});
const parting = z.object({
  ...pairFields,
  reason: z.enum(['separated', 'filter', 'sliced', 'removed', 'changed']),
});

export const stepSchema = record({
  delta: nonNegative,
  atHit: bodies,
  hits: z.optional(z.array(hit)),
  bodies,
  partings: z.optional(z.array(parting)),
  goneJoints: z.optional(list(name, LIMITS.joints, 'joints')),
  goneBodies: z.optional(list(slot, TAPE_LIMITS.slots, 'bodies')),
  joints: z.optional(list(jointSchema, LIMITS.joints, 'joints')),
  motions: z.instanceof(Float64Array, { error: 'must be packed numbers' }),
  gravity: z.optional(vector),
  warnings: z.optional(list(text, TAPE_LIMITS.warnings, 'warnings')),
} satisfies FieldSchemas<TapeStep>);
