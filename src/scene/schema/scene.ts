import * as z from 'zod/mini';
import { EMPTY_SCENE } from '../model/defaults';
import { LIMITS } from '../model/limits';
import { list, name, record, text, tidied } from './fields';
import { writtenForcesSchema } from './forces';
import { warmStartSchema } from './matter-values';
import { filterFields, knifeSchemaWith, settingsFields, viewSchema, writtenBits } from './settings';
import { bodySchema, emitterSchema, looseJointSchema } from './parts';
import { tidyNumber } from './unchecked';
import { SCENE_VERSION } from './version';

/** A scene as it is written. The published JSON Schema is generated from this. */
export const sceneSchema = record({
  $schema: z.optional(text),
  version: tidied(tidyNumber, z.literal(SCENE_VERSION)),
  ...settingsFields,
  filters: z._default(z.array(record({ name, ...filterFields })), []),
  knife: z._default(
    knifeSchemaWith(z._default(writtenBits, EMPTY_SCENE.knife.mask)),
    EMPTY_SCENE.knife,
  ),
  view: z.optional(viewSchema),
  bodies: list(bodySchema, LIMITS.bodies, 'bodies'),
  joints: z._default(list(looseJointSchema, LIMITS.joints, 'joints'), []),
  emitters: z._default(z.array(emitterSchema), []),
  forces: z._default(writtenForcesSchema, []),
  warmStart: z.optional(warmStartSchema),
});

export type WrittenScene = z.output<typeof sceneSchema>;
