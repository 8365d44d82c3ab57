import { boundsGrow, boundsOfPoints } from '../../geometry/bounds';
import { poseUnapply } from '../../geometry/pose';
import { segmentDistance } from '../../geometry/segment';
import { shapeDistance, shapeProperties } from '../../geometry/shape';
import type { Pose, Shape, Vec } from '../../geometry/types';
import { vecDistance } from '../../geometry/vec';
import type { PartKind } from '../../scene/arranging/parts';
import { isCoincident } from '../../scene/joints/freedom';
import { pathSegments } from '../../scene/joints/path';
import { bodyColliders, type Collider } from '../../scene/view/colliders';
import { bodiesNear } from '../../scene/view/near';
import { bodyCentre, viewJointPath } from '../../scene/view/placement';
import { viewBody, viewPose, type View } from '../../scene/view/view';
import { emitterRadius } from '../layers/emitters';
import { PULLEY_RADIUS } from '../layers/joints';
import type { Pointer } from '../types';

/** How far a pointer may miss by, in scene px. */
export function pointerReach({ coarse, pixel }: Pointer): number {
  return (coarse ? 14 : 5) * pixel;
}

/** 0 inside. */
export function distanceToShape(shape: Shape, pose: Pose, point: Vec): number {
  return shapeDistance(shape, poseUnapply(pose, point));
}

/**
 * Everything within reach of the point, likeliest first: the nearest, then the smallest, so that
 * a body inside a sensor or behind a larger one can still be picked, then the one in front.
 */
export function collidersAt(view: View, point: Vec, reach: number): Collider[] {
  const found: { collider: Collider; distance: number; area: number }[] = [];
  const near = bodiesNear(view, boundsGrow(boundsOfPoints([point]), reach));
  for (const index of near.reverse()) {
    const body = view.bodies[index]!;
    for (const collider of bodyColliders(body, viewPose(view, index))) {
      const distance = distanceToShape(collider.shape, collider.pose, point);
      if (distance > reach) continue;
      found.push({ collider, distance, area: shapeProperties(collider.shape).area });
    }
  }
  return found
    .sort((a, b) => a.distance - b.distance || a.area - b.area)
    .map(({ collider }) => collider);
}

/** By geometry alone: filters play no part in picking. */
export function pickCollider(view: View, point: Vec, reach: number): Collider | null {
  return collidersAt(view, point, reach)[0] ?? null;
}

/** Something that can be selected. */
export interface Part {
  readonly kind: PartKind;
  readonly id: string;
}

export function pickJoint(pointer: Pointer): Part | null {
  const { view, point, pixel } = pointer;
  const reach = pointerReach(pointer) + 2 * pixel;
  const onPulley = (at: Vec): boolean => vecDistance(at, point) <= reach + PULLEY_RADIUS * pixel;
  // A pin or a weld is small, so a rope or rail that runs over it must not hide it.
  const near = view.joints.filter(
    (one) =>
      pathSegments(viewJointPath(view, one)).some(
        (piece) => segmentDistance(...piece, point) <= reach,
      ) ||
      (one.type === 'rope' && one.pulleys.some(onPulley)),
  );
  const joint = near.findLast(isCoincident) ?? near.at(-1);
  return joint ? { kind: 'joints', id: joint.id } : null;
}

/** An emitter comes before the copies that it makes, and a solid body before a joint across it. */
export function pickPart(pointer: Pointer): Part | null {
  const { view, point, pixel } = pointer;
  const collider = pickCollider(view, point, pointerReach(pointer));
  const body = collider && viewBody(view, collider.owner);
  const part: Part | null = body ? { kind: 'bodies', id: body.id } : null;
  const inside = body && !body.sensor && distanceToShape(body.shape, body, point) === 0;
  const emitter = view.emitters.findLast(
    (one) => vecDistance(bodyCentre(one.body), point) <= emitterRadius(one, pixel) + 2 * pixel,
  );
  const hiddenByBody = inside && !body.static && body.emitter === undefined;
  if (emitter && !hiddenByBody) return { kind: 'emitters', id: emitter.id };
  return inside ? part : (pickJoint(pointer) ?? part);
}
