import type { Vec } from '../../geometry/types';
import { vecAdd, vecRotate, vecSub } from '../../geometry/vec';
import { jointMeasured, jointPlay } from '../joints/kinds';
import { freeId } from '../model/ids';
import type { BodyTemplate, Joint } from '../model/types';
import { jointStance } from '../view/placement';
import type { View } from '../view/view';
import { viewParts, type PartIds, type Parts } from './parts';
import { withClockShifted } from './platforms';

/** The same joint, told from its other body. */
function reversed(view: View, joint: Joint & { readonly b: string }): Joint {
  const stance = jointStance(view, joint);
  const { a, b, anchorA, anchorB } = joint;
  const next: Joint = { ...joint, a: b, b: a, anchorA: anchorB, anchorB: anchorA };
  switch (next.type) {
    case 'rope':
      return { ...next, pulleys: next.pulleys.toReversed() };
    case 'pin': {
      const { motor, limits, restAngle = 0 } = next;
      return {
        ...next,
        ...(motor && { motor: { ...motor, speed: 0 - motor.speed } }),
        ...(limits && { limits: [0 - limits[1], 0 - limits[0]], restAngle: 0 - restAngle }),
      };
    }
    case 'slider': {
      const axis = vecSub([0, 0], vecRotate(next.axis, stance.angles[1] - stance.angles[0]));
      return jointMeasured({ ...next, axis }, jointStance(view, next), jointPlay(joint, stance));
    }
    default:
      return next;
  }
}

/** The world takes the place of body b. */
function fixedToWorld(view: View, joint: Joint): Joint {
  const stance = jointStance(view, joint);
  const { b: _b, ...rest } = joint;
  const next: Joint = { ...rest, anchorB: stance.ends[1] };
  if (!('restAngle' in next)) return next;
  const axis = next.type === 'slider' && { axis: vecRotate(next.axis, stance.angles[1]) };
  return jointMeasured({ ...next, ...axis }, jointStance(view, next), jointPlay(joint, stance));
}

/**
 * The chosen parts, made to stand alone, as a scene that starts now.
 * Joints between them come along, as do their joints to the world, and their forces, which keep
 * their times. A chosen joint to a body that stays behind is fixed to the world in its place.
 */
export function copyParts(view: View, ids: PartIds): Parts {
  const { bodies, emitters } = viewParts(view, ids);
  const copied = new Set(bodies.map(({ id }) => id));
  const chosen = new Set(ids.joints);
  const joints = view.joints.flatMap((joint): Joint[] => {
    const { a, b } = joint;
    if (copied.has(a) && (b === undefined || copied.has(b))) return [joint];
    if (b === undefined || !chosen.has(joint.id)) return [];
    if (copied.has(a)) return [fixedToWorld(view, joint)];
    return copied.has(b) ? [fixedToWorld(view, reversed(view, { ...joint, b }))] : [];
  });
  // A copy is an ordinary body: no emitter may count it, or take it away.
  const copies = bodies.map(({ emitter: _emitter, ...body }) => withClockShifted(body, view.step));
  const forces = view.forces.filter(({ body }) => copied.has(body));
  return { bodies: copies, joints, emitters, forces };
}

/** Changes every body, and every emitter's body, in the same way. */
export function mapTemplates(
  parts: Parts,
  change: (body: BodyTemplate) => Partial<BodyTemplate>,
): Parts {
  return {
    joints: parts.joints,
    forces: parts.forces,
    bodies: parts.bodies.map((body) => ({ ...body, ...change(body) })),
    emitters: parts.emitters.map((one) => ({ ...one, body: { ...one.body, ...change(one.body) } })),
  };
}

/** For parts that stand alone. */
export function partsShifted(parts: Parts, shift: Vec): Parts {
  const joints = parts.joints.map((joint) => ({
    ...joint,
    ...(joint.b === undefined && { anchorB: vecAdd(joint.anchorB, shift) }),
    ...(joint.type === 'rope' && { pulleys: joint.pulleys.map((at) => vecAdd(at, shift)) }),
  }));
  return mapTemplates({ ...parts, joints }, ({ position }) => ({
    position: vecAdd(position, shift),
  }));
}

/** Gives a free id to everything whose own is taken. Joints and forces may name bodies outside `parts`. */
export function partsWithFreeIds(parts: Parts, taken: Set<string>): Parts {
  const freed = parts.bodies.map(({ id }) => freeId(id, taken));
  const bodyIds = new Map(parts.bodies.map(({ id }, index) => [id, freed[index]!]));
  const bodyId = (id: string): string => bodyIds.get(id) ?? id;
  const renamed = {
    bodies: parts.bodies.map((body, index) => {
      const id = freed[index]!;
      return { ...body, id, label: body.label === body.id ? id : body.label };
    }),
    joints: parts.joints.map((joint) => ({
      ...joint,
      id: freeId(joint.id, taken),
      a: bodyId(joint.a),
      ...(joint.b !== undefined && { b: bodyId(joint.b) }),
    })),
    emitters: parts.emitters.map((emitter) => ({ ...emitter, id: freeId(emitter.id, taken) })),
    forces: parts.forces?.map((one) => ({
      ...one,
      id: freeId(one.id, taken),
      body: bodyId(one.body),
    })),
  };
  return mapTemplates(renamed, ({ sensors }) => ({
    sensors: sensors.map((sensor) => ({ ...sensor, id: freeId(sensor.id, taken) })),
  }));
}
