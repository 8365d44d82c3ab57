import type { Vec } from '../../geometry/types';
import { vecAdd } from '../../geometry/vec';
import { freeId } from '../model/ids';
import type { BodyTemplate, Joint } from '../model/types';
import { jointEnds } from '../view/placement';
import type { View } from '../view/view';
import { viewParts, type PartIds, type Parts } from './parts';

/**
 * The chosen parts, made to stand alone. Joints between them come along, as do their joints to
 * the world. A chosen joint to a body that stays behind is fixed to the world in its place.
 */
export function copyParts(view: View, ids: PartIds): Parts {
  const { bodies, emitters } = viewParts(view, ids);
  const copied = new Set(bodies.map(({ id }) => id));
  const chosen = new Set(ids.joints);
  const joints = view.joints.flatMap((joint): Joint[] => {
    const { b, ...rest } = joint;
    const hasA = copied.has(joint.a);
    if (hasA && (b === undefined || copied.has(b))) return [joint];
    if (b === undefined || !chosen.has(joint.id)) return [];
    const [atA, atB] = jointEnds(view, joint);
    if (hasA) return [{ ...rest, anchorB: atB }];
    return copied.has(b) ? [{ ...rest, a: b, anchorA: joint.anchorB, anchorB: atA }] : [];
  });
  // A copy is an ordinary body: no emitter may count it, or take it away.
  return { bodies: bodies.map(({ emitter: _emitter, ...body }) => body), joints, emitters };
}

/** Changes every body, and every emitter's body, in the same way. */
export function mapTemplates(
  parts: Parts,
  change: (body: BodyTemplate) => Partial<BodyTemplate>,
): Parts {
  return {
    joints: parts.joints,
    bodies: parts.bodies.map((body) => ({ ...body, ...change(body) })),
    emitters: parts.emitters.map((one) => ({ ...one, body: { ...one.body, ...change(one.body) } })),
  };
}

/** For parts that stand alone. */
export function partsShifted(parts: Parts, shift: Vec): Parts {
  const joints = parts.joints.map((joint) =>
    joint.b === undefined ? { ...joint, anchorB: vecAdd(joint.anchorB, shift) } : joint,
  );
  return mapTemplates({ ...parts, joints }, ({ position }) => ({
    position: vecAdd(position, shift),
  }));
}

/** Gives a free id to everything whose own is taken. Joints may also name bodies outside `parts`. */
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
  };
  return mapTemplates(renamed, ({ sensors }) => ({
    sensors: sensors.map((sensor) => ({ ...sensor, id: freeId(sensor.id, taken) })),
  }));
}
