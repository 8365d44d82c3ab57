import type { BodyPatch, Edit } from '../run/commands';
import type { Draft } from './draft';
import { LIMITS } from '../model/limits';
import type { Body } from '../model/types';
import { checkLimit, checkTemplate, required } from './checks';
import { checkRegion, removeForce } from './forces';
import { removeJoint } from './joints';
import { patched, patchInverse } from './patch';

function checkBody(draft: Draft, body: Body, old?: Body): void {
  checkTemplate(draft, body.id, body, old);
  for (const id of draft.forceIdsOf(body.id)) checkRegion(draft.forces.get(id)!, body);
  if (body.emitter !== undefined)
    required(draft.emitters.get(body.emitter), 'emitter', body.emitter);
}

export function addBody(draft: Draft, body: Body, before?: string): Edit[] {
  checkBody(draft, body);
  checkLimit(draft.bodies.size + 1, LIMITS.bodies, 'bodies');
  draft.setBody(body.id, body, before);
  return [{ type: 'removeBody', id: body.id }];
}

export function updateBody(draft: Draft, id: string, patch: BodyPatch): Edit[] {
  const old = required(draft.bodies.get(id), 'body', id);
  const body = patched<Body>(old, patch);
  checkBody(draft, body, old);
  draft.setBody(id, body);
  return [{ type: 'updateBody', id, patch: patchInverse(old, patch) }];
}

export function removeBody(draft: Draft, id: string): Edit[] {
  const body = required(draft.bodies.get(id), 'body', id);
  const joints = draft.jointIdsOf(id).flatMap((jointId) => removeJoint(draft, jointId));
  const forces = draft.forceIdsOf(id).flatMap((forceId) => removeForce(draft, forceId));
  const before = draft.bodies.idAfter(id);
  draft.setBody(id, undefined);
  return [{ type: 'addBody', body, before }, ...joints.reverse(), ...forces.reverse()];
}
