import type { EndReason } from '../../contacts/types';
import type { Edit } from '../../scene/run/commands';
import { applyEdits, type Skip } from '../../scene/edits/apply';
import { bodyNow } from './live-body';
import { reconcile } from './reconcile';
import { liveBody, type World } from './world';

/** Brings a body's pose in the draft up to date, so that a patch and its inverse start from now. */
function refreshBody(world: World, id: string): void {
  const live = liveBody(world, id);
  if (!live) return;
  const body = bodyNow(live);
  world.bodies[live.slot] = { ...live, body };
  world.draft.setBody(id, body);
}

/** A body that is made static stops. Naming its velocity lets the inverse give that back. */
function withStop(world: World, edit: Edit): Edit {
  if (edit.type !== 'updateBody' || !edit.patch.static) return edit;
  if (world.draft.bodies.get(edit.id)?.static) return edit;
  const velocity = edit.patch.velocity ?? [0, 0];
  const angularVelocity = edit.patch.angularVelocity ?? 0;
  return { ...edit, patch: { ...edit.patch, velocity, angularVelocity } };
}

/** The one way that a running world gains, loses or changes anything. Returns the inverse. */
export function editWorld(
  world: World,
  edits: readonly Edit[],
  skip: Skip,
  reason: EndReason = 'removed',
): Edit[] {
  for (const edit of edits) {
    if (edit.type === 'updateBody' || edit.type === 'removeBody') refreshBody(world, edit.id);
  }
  const { settings } = world.draft;
  const stopping = edits.map((edit) => withStop(world, edit));
  const inverse = applyEdits(world.draft, stopping, skip);

  // The inverse names all that was changed, knock-on changes included, and nothing that was skipped.
  const bodies: string[] = [];
  const joints: string[] = [];
  const emitters: string[] = [];
  for (const edit of inverse.toReversed()) {
    if (edit.type === 'addBody') bodies.push(edit.body.id);
    else if (edit.type === 'updateBody' || edit.type === 'removeBody') bodies.push(edit.id);
    else if (edit.type === 'addJoint') joints.push(edit.joint.id);
    else if (edit.type === 'updateJoint' || edit.type === 'removeJoint') joints.push(edit.id);
    else if (edit.type === 'addEmitter') emitters.push(edit.emitter.id);
    else if (edit.type === 'removeEmitter') emitters.push(edit.id);
  }
  if (inverse.length > 0) reconcile(world, { bodies, joints, emitters, settings, reason });
  return inverse;
}
