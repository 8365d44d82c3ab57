import type { Impact } from '../../contacts/types';
import { shapesOverlap } from '../../geometry/overlap';
import type { Vec } from '../../geometry/types';
import { colliderPose, type LiveCollider } from './collider';
import { velocityAt, type LiveBody } from './live-body';
import type { World } from './world';

/** A collider, and its carrier at some moment. */
export interface Placed {
  readonly collider: LiveCollider;
  readonly carrier: LiveBody;
}

/** Where two colliders overlap, by their true shapes, and how fast they are closing there. */
export function placedImpact(a: Placed, b: Placed, margin = 0): Impact | null {
  const overlap = shapesOverlap(
    a.collider.shape,
    colliderPose(a.collider, a.carrier),
    b.collider.shape,
    colliderPose(b.collider, b.carrier),
    margin,
  );
  if (!overlap) return null;
  const { point, normal } = overlap;
  const [velocityA, velocityB] = [a, b].map(({ carrier: { motion } }) =>
    velocityAt(motion, [point[0] - motion.x, point[1] - motion.y]),
  ) as [Vec, Vec];
  const along =
    (velocityA[0] - velocityB[0]) * normal[0] + (velocityA[1] - velocityB[1]) * normal[1];
  return { point, normal, speed: Math.abs(along) };
}

/** As they lie now. */
export function collidersImpact(
  { bodies }: World,
  a: LiveCollider,
  b: LiveCollider,
  margin = 0,
): Impact | null {
  return placedImpact(
    { collider: a, carrier: bodies[a.carrier]! },
    { collider: b, carrier: bodies[b.carrier]! },
    margin,
  );
}
