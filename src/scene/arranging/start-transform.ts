import { shapeProperties } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import { vecEquals, vecRotate, vecStretch, vecSub } from '../../geometry/vec';
import type { Body, Scene } from '../model/types';
import type { Edit, BodyPatch } from '../run/commands';
import { bodyCentre } from '../view/placement';
import { type View, viewBody } from '../view/view';
import type { PartIds } from './parts';
import { type Transform, isScaling, jointEdit, transformBody, transformEdits } from './transform';

function hasStrayed(view: View, { id, position, angle }: Body): boolean {
  const now = viewBody(view, id);
  return now !== undefined && (now.angle !== angle || !vecEquals(now.position, position));
}

/** Gives the body the patch's size or angle, with its centre of mass where it is. */
function inPlace(body: Body, patch: BodyPatch, { turn }: Transform): BodyPatch {
  const angle = turn === 0 ? body.angle : (patch.angle ?? body.angle);
  const { centroid } = shapeProperties(patch.shape ?? body.shape);
  return { ...patch, angle, position: vecSub(bodyCentre(body), vecRotate(centroid, angle)) };
}

/**
 * What the start gets of a transform that is made in the view. Where a body has got to in the run
 * is no part of resizing it, or of turning it by itself, so the start keeps its own place for it.
 */
export function startTransformEdits(
  scene: Scene,
  view: View,
  ids: PartIds,
  transform: Transform,
): Edit[] {
  const wanted = new Set(ids.bodies);
  const bodies = new Map(
    scene.bodies.flatMap((body) => (wanted.has(body.id) ? [[body.id, body]] : [])),
  );
  // A moving platform's whole path is transformed, wherever on it the run has put the platform.
  const edits = transformEdits(view, ids, transform).map((edit) => {
    if (edit.type !== 'updateBody') return edit;
    const body = bodies.get(edit.id);
    if (!body?.static || !body.motion) return edit;
    const { position, angle, motion } = transformBody(transform, body, wanted.size === 1);
    return { ...edit, patch: { ...edit.patch, position, angle, motion } };
  });
  const reshapes = isScaling(transform) || (transform.turn !== 0 && wanted.size === 1);
  if (!reshapes || ![...bodies.values()].some((body) => hasStrayed(view, body))) return edits;

  const scaled = (id: string | undefined, anchor: Vec): Vec =>
    id !== undefined && bodies.has(id) ? vecStretch(anchor, transform.scale) : anchor;
  const jointEdits = scene.joints.flatMap((joint) => {
    const [anchorA, anchorB] = [scaled(joint.a, joint.anchorA), scaled(joint.b, joint.anchorB)];
    return jointEdit(joint, { ...joint, anchorA, anchorB }) ?? [];
  });
  const others = edits.flatMap((edit): Edit | Edit[] => {
    if (edit.type !== 'updateBody') return edit.type === 'updateJoint' ? [] : edit;
    const body = bodies.get(edit.id);
    return body ? { ...edit, patch: inPlace(body, edit.patch, transform) } : [];
  });
  return [...others, ...jointEdits];
}
