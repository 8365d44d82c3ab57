import { vecEquals } from '../../geometry/vec';
import type { Body } from '../../scene/model/types';
import { createLiveBody, type LiveBody } from './live-body';

/** By value: a shape's identity does not survive a link, and a replay must take the same path. */
function sameShape(a: Body, b: Body): boolean {
  return a.shape === b.shape || JSON.stringify(a.shape) === JSON.stringify(b.shape);
}

export function bodyMoved(old: Body, body: Body): boolean {
  return (
    !vecEquals(old.position, body.position) || old.angle !== body.angle || !sameShape(old, body)
  );
}

/** Whether the engine's body must be made again. Its setters leave stale state behind. */
export function needsRebuild(old: Body, body: Body): boolean {
  return (
    bodyMoved(old, body) ||
    !vecEquals(old.velocity, body.velocity) ||
    old.angularVelocity !== body.angularVelocity ||
    old.static !== body.static ||
    old.density !== body.density ||
    old.friction !== body.friction ||
    old.restitution !== body.restitution ||
    old.airDrag !== body.airDrag
  );
}

export function changedLiveBody(live: LiveBody, body: Body): LiveBody {
  return needsRebuild(live.body, body) ? createLiveBody(live.slot, body) : { ...live, body };
}
