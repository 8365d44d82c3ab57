import * as z from 'zod/mini';
import type { Edit, JointPatch, Stamped } from '../run/commands';
import { LIMITS } from '../model/limits';
import {
  color,
  flag,
  integer,
  list,
  name,
  patchFields,
  record,
  text,
  tidied,
  variant,
  vector,
} from './fields';
import { forcePatchSchema, forceSchema } from './forces';
import { JOINT_FIELDS, slidingMotorSchema, turningMotorSchema } from './joints';
import { keyCode } from './keys';
import { firstMistake } from './read';
import { checkCategories } from './references';
import { refusalUnder, type Refuse } from './refuse';
import { group, knifeSchemaWith, numericBits, settingsFields, viewSchema } from './settings';
import { checkEmittedShapes, checkShapes } from './shapes';
import {
  bodySchema,
  emitterFields,
  emitterSchema,
  jointEndFields,
  jointSchema,
  templateFields,
} from './parts';
import { fieldOf } from './unchecked';

export const bodyPatchSchema = record(
  patchFields({ ...templateFields, label: text, emitter: z.optional(name) }),
);

/** A union alone would not say what is wrong, so the motor is first read as the kind that it looks. */
const anyMotorSchema = tidied(
  (value, refuse) => {
    const sliding = fieldOf(value, 'maxForce') !== undefined;
    const mistake = firstMistake(sliding ? slidingMotorSchema : turningMotorSchema, value);
    return mistake ? refuse(mistake.cause, [...mistake.path]) : value;
  },
  z.union([turningMotorSchema, slidingMotorSchema]),
);

/** A patch names no type, so it takes a field as any kind has it. `updateJoint` checks the fit. */
const jointPatchSchema: z.ZodMiniType<JointPatch> = record(
  patchFields(
    Object.assign({}, jointEndFields, ...Object.values(JOINT_FIELDS), {
      motor: z.optional(anyMotorSchema),
      restAngle: JOINT_FIELDS.pin.restAngle,
    }),
  ),
);

const settingsPatchSchema = record(
  patchFields({
    ...settingsFields,
    knife: knifeSchemaWith(numericBits),
    view: z.optional(viewSchema),
  }),
);

const filterSchema = record({ name, category: numericBits, mask: numericBits, group, color });
const before = z.optional(name);

export const editSchema: z.ZodMiniType<Edit> = variant({
  addBody: { body: bodySchema, before },
  updateBody: { id: name, patch: bodyPatchSchema },
  removeBody: { id: name },
  addJoint: { joint: jointSchema, before },
  updateJoint: { id: name, patch: jointPatchSchema },
  removeJoint: { id: name },
  addEmitter: { emitter: emitterSchema, before },
  updateEmitter: { id: name, patch: record(patchFields(emitterFields)) },
  removeEmitter: { id: name },
  addForce: { force: forceSchema, before },
  updateForce: { id: name, patch: forcePatchSchema },
  removeForce: { id: name },
  putFilter: { filter: filterSchema, before },
  renameFilter: { name, to: name },
  removeFilter: { name, replacement: name },
  updateSettings: { patch: settingsPatchSchema },
});

const step = integer(0);
const edits = z.array(editSchema);
const strokes = list(record({ id: name, from: vector, to: vector }), LIMITS.bodies, 'bodies');

export const stampedSchema: z.ZodMiniType<Stamped> = variant({
  edit: { step, edits, start: z.optional(edits), undoes: z.optional(integer(1)) },
  cut: { step, bodies: strokes, joints: list(name, LIMITS.joints, 'joints') },
  grab: { step, id: name, anchor: vector, target: vector },
  drag: { step, target: vector },
  release: { step },
  key: { step, code: keyCode, down: flag },
});

/** What the schema of an edit cannot see. */
export function checkEdit(edit: Edit, refuse: Refuse): void {
  if (edit.type === 'addBody') {
    checkShapes(edit.body, refusalUnder(refuse, 'body'));
  } else if (edit.type === 'updateBody') {
    checkShapes(edit.patch, refusalUnder(refuse, 'patch'));
  } else if (edit.type === 'addEmitter') {
    checkEmittedShapes(edit.emitter.body, refusalUnder(refuse, 'emitter', 'body'));
  } else if (edit.type === 'updateEmitter' && edit.patch.body) {
    checkEmittedShapes(edit.patch.body, refusalUnder(refuse, 'patch', 'body'));
  } else if (edit.type === 'updateSettings' && edit.patch.categories) {
    checkCategories(edit.patch.categories, refusalUnder(refuse, 'patch'));
  }
}
