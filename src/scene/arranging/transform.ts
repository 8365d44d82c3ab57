import { poseUnapply } from '../../geometry/pose';
import { shapeIsPrimitive, shapeScaled } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import { vecAdd, vecEquals, vecRotate, vecScale, vecStretch, vecSub } from '../../geometry/vec';
import { isCoincident } from '../joints/freedom';
import { jointMeasured, jointMisfit, jointPlay } from '../joints/kinds';
import type { Force } from '../model/forces';
import { isSame } from '../model/same';
import type { Body, BodyTemplate, Joint } from '../model/types';
import type { BodyPatch, Edit, ForcePatch } from '../run/commands';
import { jointStance } from '../view/placement';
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

/** A moving platform that is turned or resized `alone` still travels as it did. */
export function transformBody<T extends BodyTemplate>(
  transform: Transform,
  body: T,
  alone: boolean,
): T {
  const { scale, turn } = transform;
  const { motion } = body;
  const travel = motion && !alone && vecScale(vecRotate(motion.travel, turn), scale[0]);
  const moved = {
    ...body,
    position: transformPoint(transform, body.position),
    angle: body.angle + turn,
    ...(travel && { motion: { ...motion, travel } }),
  };
  if (!isScaling(transform)) return moved;
  const sensors = body.sensors.map((sensor) => ({
    ...sensor,
    shape: shapeScaled(sensor.shape, scale),
    offset: vecStretch(sensor.offset, scale),
  }));
  return { ...moved, shape: shapeScaled(body.shape, scale), sensors };
}

/** What points a way in the scene turns with a whole arrangement, but not with its body `alone`. */
function forcePatch({ scale, turn }: Transform, force: Force, alone: boolean): ForcePatch {
  const turns = turn !== 0 && !alone;
  if (force.type === 'fluid' && turns) return { flow: vecRotate(force.flow, turn) };
  if (force.type !== 'push') return {};
  const moves = force.anchor && !vecEquals(scale, STILL.scale);
  return {
    ...(moves && { anchor: vecStretch(force.anchor, scale) }),
    ...(turns && !force.local && { force: vecRotate(force.force, turn) }),
  };
}

function forceEdits(view: View, ids: PartIds, transform: Transform): Edit[] {
  const chosen = new Set(ids.bodies);
  const alone = chosen.size + ids.emitters.length === 1;
  return view.forces.flatMap((force): Edit[] => {
    const patch = chosen.has(force.body) ? forcePatch(transform, force, alone) : {};
    return Object.keys(patch).length > 0 ? [{ type: 'updateForce', id: force.id, patch }] : [];
  });
}

/** A scene point as an anchor on a body, or on the world where there is no id. */
export function anchorAt(view: View, id: string | undefined, point: Vec): Vec {
  const body = id === undefined ? undefined : viewBody(view, id);
  return body ? poseUnapply(body, point) : point;
}

/** What a joint has in the scene's own coordinates goes along only if the joint is selected. */
function carryFixedParts(joint: Joint, transform: Transform): Joint {
  if (joint.type === 'rope') {
    return { ...joint, pulleys: joint.pulleys.map((at) => transformPoint(transform, at)) };
  }
  const turns = joint.type === 'slider' && joint.b === undefined && transform.turn !== 0;
  return turns ? { ...joint, axis: vecRotate(joint.axis, transform.turn) } : joint;
}

/**
 * The joint as it must be for nothing to jump when time runs again. A pin, a weld and a slider go
 * with the body that moved, and a rod or a rope takes its new length. Each keeps its play. A spring
 * keeps its own length, and so is stretched.
 */
function followJoint(
  view: View,
  moved: ReadonlyMap<string, Body>,
  transform: Transform,
  joint: Joint,
  selected: boolean,
): Joint {
  const [movedA, movedB] = [moved.has(joint.a), joint.b !== undefined && moved.has(joint.b)];
  const before = jointStance(view, joint);
  const goesAlong = isCoincident(joint) || joint.type === 'slider';
  const follow = (id: string | undefined, anchor: Vec, at: Vec, bodyMoved: boolean): Vec => {
    if (bodyMoved) return vecStretch(anchor, transform.scale);
    const carried = goesAlong || (selected && id === undefined);
    return carried ? anchorAt(view, id, transformPoint(transform, at)) : anchor;
  };
  let next: Joint = {
    ...(selected ? carryFixedParts(joint, transform) : joint),
    anchorA: follow(joint.a, joint.anchorA, before.ends[0], movedA),
    anchorB: follow(joint.b, joint.anchorB, before.ends[1], movedB),
  };
  const whole = movedA && (joint.b === undefined ? selected : movedB);
  const growth = whole && joint.type !== 'pin' ? transform.scale[0] : 1;
  if (next.type === 'slider' && next.limits) {
    next = { ...next, limits: [next.limits[0] * growth, next.limits[1] * growth] };
  }
  const after = jointStance(view, next, moved);
  const play = jointPlay(joint, before) * growth;
  const strain = jointMisfit(next, after) - jointMisfit(joint, before);
  const same = Math.abs(strain) + Math.abs(jointPlay(next, after) - play) < SAME_LENGTH;
  return same ? next : jointMeasured(next, after, play);
}

/** The chosen parts once transformed, with every joint that has to follow them. */
export function transformParts(view: View, ids: PartIds, transform: Transform): Parts {
  const chosen = viewParts(view, ids);
  const alone = chosen.bodies.length + chosen.emitters.length === 1;
  const bodies = chosen.bodies.map((body) => transformBody(transform, body, alone));
  const moved = new Map(bodies.map((body) => [body.id, body]));
  const selected = new Set(ids.joints);
  const joints = view.joints
    .filter(({ id, a, b }) => selected.has(id) || moved.has(a) || (b !== undefined && moved.has(b)))
    .map((joint) => followJoint(view, moved, transform, joint, selected.has(joint.id)));
  const emitters = chosen.emitters.map((emitter) => {
    const velocity = vecRotate(emitter.body.velocity, transform.turn);
    return { ...emitter, body: { ...transformBody(transform, emitter.body, alone), velocity } };
  });
  return { bodies, joints, emitters };
}

/** Null if the joint is as it was. */
export function jointEdit(old: Joint, next: Joint): Edit | null {
  const keys = Object.keys({ ...old, ...next }) as (keyof Joint)[];
  const changed = keys.filter((key) => !isSame(old[key], next[key]));
  const patch = Object.fromEntries(changed.map((key) => [key, next[key] ?? null]));
  return changed.length > 0 ? { type: 'updateJoint', id: old.id, patch } : null;
}

export function transformEdits(view: View, ids: PartIds, transform: Transform): Edit[] {
  const { bodies, joints, emitters } = transformParts(view, ids, transform);
  const jointed = new Set(joints.flatMap(({ a, b }) => [a, b]));
  const oldJoints = new Map(view.joints.map((joint) => [joint.id, joint]));

  const bodyEdits = bodies.map(({ id, position, angle, shape, sensors, motion }): Edit => {
    // Restart keeps only the fields that a patch names. Anchors, and an outline that lies away
    // from its origin, are only where the user put them if the angle is kept too.
    const keepAngle = transform.turn !== 0 || jointed.has(id) || !shapeIsPrimitive(shape);
    const patch: BodyPatch = {
      position,
      ...(keepAngle && { angle }),
      ...(!isSame(motion, viewBody(view, id)!.motion) && { motion }),
      ...(isScaling(transform) && { shape }),
      ...(isScaling(transform) && sensors.length > 0 && { sensors }),
    };
    return { type: 'updateBody', id, patch };
  });
  return [
    ...bodyEdits,
    ...joints.flatMap((joint) => jointEdit(oldJoints.get(joint.id)!, joint) ?? []),
    ...emitters.map(({ id, body }): Edit => ({ type: 'updateEmitter', id, patch: { body } })),
    ...forceEdits(view, ids, transform),
  ];
}
