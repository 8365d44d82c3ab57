import type { Edit, JointPatch } from '../run/commands';
import type { Draft } from './draft';
import { LIMITS } from '../model/limits';
import { Refusal } from './refusal';
import type { Joint } from '../model/types';
import { checkLimit, required } from './checks';
import { patched, patchInverse, type OptionalKey } from './patch';

const SHARED = { b: true, collide: true } as const;

/** What a patch may name though the joint lacks it. `JOINT_FIELDS` would bring zod into the worker. */
const OPTIONAL_FIELDS: { [J in Joint as J['type']]: Record<OptionalKey<J>, true> } = {
  pin: { ...SHARED, motor: true, limits: true, restAngle: true, matter: true },
  rod: { ...SHARED, matter: true },
  spring: SHARED,
  weld: SHARED,
  slider: { ...SHARED, motor: true, limits: true },
  rope: SHARED,
};

/** What a patch can get wrong, since it names no type. */
function missingField(joint: Joint): string | undefined {
  switch (joint.type) {
    case 'pin':
      if (joint.motor && !('maxTorque' in joint.motor)) return 'maxTorque for its motor';
      return joint.limits && joint.restAngle === undefined ? 'restAngle for its limits' : undefined;
    case 'slider':
    case 'weld':
      if ('motor' in joint && !('maxForce' in joint.motor!)) return 'maxForce for its motor';
      return joint.restAngle === undefined ? 'restAngle' : undefined;
    default:
      return undefined;
  }
}

function checkJoint(draft: Draft, joint: Joint): void {
  const { id, type, a, b } = joint;
  const missing = missingField(joint);
  if (missing) throw new Refusal(`Joint "${id}" is a ${type}, and needs a ${missing}.`);
  required(draft.bodies.get(a), 'body', a);
  if (b !== undefined) required(draft.bodies.get(b), 'body', b);
  if (a === b) throw new Refusal(`Joint "${id}" would join "${a}" to itself.`);
}

export function addJoint(draft: Draft, joint: Joint, before?: string): Edit[] {
  checkJoint(draft, joint);
  if (draft.joints.has(joint.id)) throw new Refusal(`The id "${joint.id}" is already in use.`);
  checkLimit(draft.joints.size + 1, LIMITS.joints, 'joints');
  draft.setJoint(joint.id, joint, before);
  return [{ type: 'removeJoint', id: joint.id }];
}

export function updateJoint(draft: Draft, id: string, patch: JointPatch): Edit[] {
  const old = required(draft.joints.get(id), 'joint', id);
  const foreign = Object.keys(patch).find(
    (key) => !(key in old || key in OPTIONAL_FIELDS[old.type]),
  );
  if (foreign !== undefined)
    throw new Refusal(`Joint "${id}" is a ${old.type}, and has no ${foreign}.`);
  const joint = patched<Joint>(old, patch);
  checkJoint(draft, joint);
  draft.setJoint(id, joint);
  return [{ type: 'updateJoint', id, patch: patchInverse(old, patch) }];
}

export function removeJoint(draft: Draft, id: string): Edit[] {
  const joint = required(draft.joints.get(id), 'joint', id);
  const before = draft.joints.idAfter(id);
  draft.setJoint(id, undefined);
  return [{ type: 'addJoint', joint, before }];
}
