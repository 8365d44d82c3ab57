import type { Force } from '../model/forces';
import { LIMITS } from '../model/limits';
import type { Body } from '../model/types';
import type { Edit, ForcePatch } from '../run/commands';
import { checkLimit, required } from './checks';
import type { Draft } from './draft';
import { patched, patchInverse, type OptionalKey } from './patch';
import { Refusal } from './refusal';

/** What a patch may name though the force lacks it. */
const OPTIONAL_FIELDS: { [F in Force as F['type']]: Record<OptionalKey<F>, true> } = {
  push: { anchor: true, until: true, period: true, phase: true, keys: true },
  attraction: {},
  fluid: {},
};

/** Nothing could enter a solid region. */
export function checkRegion({ id, type }: Force, body: Body): void {
  if (type !== 'fluid' || body.sensor) return;
  throw new Refusal(`"${body.id}" is the region of the fluid "${id}", so it must be a sensor.`);
}

function checkForce(draft: Draft, force: Force): void {
  checkRegion(force, required(draft.bodies.get(force.body), 'body', force.body));
}

export function addForce(draft: Draft, force: Force, before?: string): Edit[] {
  checkForce(draft, force);
  if (draft.forces.has(force.id)) throw new Refusal(`The id "${force.id}" is already in use.`);
  checkLimit(draft.forces.size + 1, LIMITS.forces, 'forces');
  draft.setForce(force.id, force, before);
  return [{ type: 'removeForce', id: force.id }];
}

export function updateForce(draft: Draft, id: string, patch: ForcePatch): Edit[] {
  const old = required(draft.forces.get(id), 'force', id);
  const foreign = Object.keys(patch).find(
    (key) => !(key in old || key in OPTIONAL_FIELDS[old.type]),
  );
  if (foreign !== undefined) throw new Refusal(`The ${old.type} "${id}" has no ${foreign}.`);
  const force = patched<Force>(old, patch);
  checkForce(draft, force);
  draft.setForce(id, force);
  return [{ type: 'updateForce', id, patch: patchInverse(old, patch) }];
}

export function removeForce(draft: Draft, id: string): Edit[] {
  const force = required(draft.forces.get(id), 'force', id);
  const before = draft.forces.idAfter(id);
  draft.setForce(id, undefined);
  return [{ type: 'addForce', force, before }];
}
