import { poseApply, poseUnapply } from '../../geometry/pose';
import { shapeIsPrimitive, shapeScaled } from '../../geometry/shape';
import type { Segment, Vec } from '../../geometry/types';
import { vecAdd, vecEquals, vecRotate, vecStretch, vecSub } from '../../geometry/vec';
import { jointKind } from '../joints/kinds';
import { isSame } from '../model/same';
import type { Body, BodyTemplate, Joint } from '../model/types';
import type { BodyPatch, Edit } from '../run/commands';
import { jointEndFields } from '../schema/parts';
import { anchorPoint, jointEnds } from '../view/placement';
import { viewBody, type View } from '../view/view';
import { viewParts, type PartIds, type Parts } from './parts';

/** Scales about the pivot, then turns about it, then shifts. */
export interface Transform {
  readonly pivot: Vec;
  /** The direction that `scale[0]` acts in. Where the factors differ, it is the body's own angle. */
  readonly axis: number;
  readonly scale: Vec;
  readonly turn: number;
  readonly shift: Vec;
}

export const STILL: Transform = { pivot: [0, 0], axis: 0, scale: [1, 1], turn: 0, shift: [0, 0] };

/** px. Less than this is rounding, and no reason to change a joint's length. */
const SAME_LENGTH = 1e-6;

export function isScaling({ scale }: Transform): boolean {
  return !vecEquals(scale, STILL.scale);
}

export function transformPoint(transform: Transform, point: Vec): Vec {
  const { pivot, axis, scale, turn, shift } = transform;
  if (turn === 0 && !isScaling(transform)) return vecAdd(point, shift);
  const scaled = vecStretch(vecRotate(vecSub(point, pivot), -axis), scale);
  return vecAdd(vecAdd(pivot, shift), vecRotate(scaled, axis + turn));
}

function transformBody<T extends BodyTemplate>(transform: Transform, body: T): T {
  const { scale, turn } = transform;
  const moved = {
    ...body,
    position: transformPoint(transform, body.position),
    angle: body.angle + turn,
  };
  if (!isScaling(transform)) return moved;
  const sensors = body.sensors.map((sensor) => ({
    ...sensor,
    shape: shapeScaled(sensor.shape, scale),
    offset: vecStretch(sensor.offset, scale),
  }));
  return { ...moved, shape: shapeScaled(body.shape, scale), sensors };
}

/** Where a joint's ends lie once the `changed` bodies have taken the place of the view's. */
export function changedJointEnds(
  view: View,
  changed: ReadonlyMap<string, Body>,
  { a, b, anchorA, anchorB }: Joint,
): Segment {
  const end = (id: string | undefined, anchor: Vec): Vec => {
    const body = id === undefined ? undefined : changed.get(id);
    return body ? poseApply(body, anchor) : anchorPoint(view, id, anchor);
  };
  return [end(a, anchorA), end(b, anchorB)];
}

/** A scene point as an anchor on a body, or on the world where there is no id. */
export function anchorAt(view: View, id: string | undefined, point: Vec): Vec {
  const body = id === undefined ? undefined : viewBody(view, id);
  return body ? poseUnapply(body, point) : point;
}

/**
 * The joint as it must be for nothing to jump when time runs again. A pin goes with the body
 * that moved, and a rod takes its new length. A spring keeps its own, and so is stretched.
 */
function followJoint(
  view: View,
  moved: ReadonlyMap<string, Body>,
  transform: Transform,
  joint: Joint,
  selected: boolean,
): Joint {
  const [movedA, movedB] = [moved.has(joint.a), joint.b !== undefined && moved.has(joint.b)];
  const before = jointEnds(view, joint);
  const kind = jointKind(joint);
  const follow = (id: string | undefined, anchor: Vec, at: Vec, bodyMoved: boolean): Vec => {
    if (bodyMoved) return vecStretch(anchor, transform.scale);
    const carried = kind.coincident || (selected && id === undefined);
    return carried ? anchorAt(view, id, transformPoint(transform, at)) : anchor;
  };
  const next = {
    ...joint,
    anchorA: follow(joint.a, joint.anchorA, before[0], movedA),
    anchorB: follow(joint.b, joint.anchorB, before[1], movedB),
  };
  const after = changedJointEnds(view, moved, next);
  const strain = kind.misfit(after, next) - kind.misfit(before, joint);
  return Math.abs(strain) < SAME_LENGTH ? next : { ...next, ...kind.measure(after, next) };
}

/** The chosen parts once transformed, with every joint that has to follow them. */
export function transformParts(view: View, ids: PartIds, transform: Transform): Parts {
  const chosen = viewParts(view, ids);
  const bodies = chosen.bodies.map((body) => transformBody(transform, body));
  const moved = new Map(bodies.map((body) => [body.id, body]));
  const selected = new Set(ids.joints);
  const joints = view.joints
    .filter(({ id, a, b }) => selected.has(id) || moved.has(a) || (b !== undefined && moved.has(b)))
    .map((joint) => followJoint(view, moved, transform, joint, selected.has(joint.id)));
  const emitters = chosen.emitters.map((emitter) => {
    const velocity = vecRotate(emitter.body.velocity, transform.turn);
    return { ...emitter, body: { ...transformBody(transform, emitter.body), velocity } };
  });
  return { bodies, joints, emitters };
}

/** Null if the joint is as it was. */
export function jointEdit(old: Joint, next: Joint): Edit | null {
  const keys = Object.keys({ ...jointEndFields, ...jointKind(old).fields }) as (keyof Joint)[];
  const changed = keys.filter((key) => !isSame(old[key], next[key]));
  const patch = Object.fromEntries(changed.map((key) => [key, next[key] ?? null]));
  return changed.length > 0 ? { type: 'updateJoint', id: old.id, patch } : null;
}

export function transformEdits(view: View, ids: PartIds, transform: Transform): Edit[] {
  const { bodies, joints, emitters } = transformParts(view, ids, transform);
  const jointed = new Set(joints.flatMap(({ a, b }) => [a, b]));
  const oldJoints = new Map(view.joints.map((joint) => [joint.id, joint]));

  const bodyEdits = bodies.map(({ id, position, angle, shape, sensors }): Edit => {
    // Restart keeps only the fields that a patch names. Anchors, and an outline that lies away
    // from its origin, are only where the user put them if the angle is kept too.
    const keepAngle = transform.turn !== 0 || jointed.has(id) || !shapeIsPrimitive(shape);
    const patch: BodyPatch = {
      position,
      ...(keepAngle && { angle }),
      ...(isScaling(transform) && { shape }),
      ...(isScaling(transform) && sensors.length > 0 && { sensors }),
    };
    return { type: 'updateBody', id, patch };
  });
  return [
    ...bodyEdits,
    ...joints.flatMap((joint) => jointEdit(oldJoints.get(joint.id)!, joint) ?? []),
    ...emitters.map(({ id, body }): Edit => ({ type: 'updateEmitter', id, patch: { body } })),
  ];
}
