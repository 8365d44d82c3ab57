import { boundsGrow, boundsOfPoints, boundsOverlap } from './bounds';
import { shapeConvexParts } from './convex-parts';
import { memoize } from './memo';
import { partPose, poseApplyRing } from './pose';
import { ringNext } from './ring';
import type { Bounds, Pose, Ring, Shape, Vec } from './types';
import { vecDistance, vecDot, vecPerp, vecScale, vecSub, vecUnit } from './vec';

/** A convex ring, or a disc as its centre and radius. */
interface Convex {
  readonly ring: Ring;
  readonly radius: number;
  readonly bounds: Bounds;
}

export interface Separation {
  /** Of length 1, from the first shape towards the second. */
  readonly normal: Vec;
  /** How far apart they are along it. Negative where they overlap. */
  readonly gap: number;
}

function convexOf(ring: Ring, radius: number): Convex {
  return { ring, radius, bounds: boundsGrow(boundsOfPoints(ring), radius) };
}

const convexesOf = memoize((shape: Shape): Convex[] => {
  if (shape.type === 'circle') return [convexOf([[0, 0]], shape.radius)];
  if (shape.type !== 'compound') return shapeConvexParts(shape).map((ring) => convexOf(ring, 0));
  return shape.parts.flatMap((part) =>
    convexesOf(part.shape).map(({ ring, radius }) =>
      convexOf(poseApplyRing(partPose(part), ring), radius),
    ),
  );
});

/** Out of each of its sides, or for a disc, towards the nearest corner of the other. */
function separationsFrom(own: Convex, other: Convex): Separation[] {
  return own.ring.map((corner, index) => {
    const nearer = (one: Vec, next: Vec): Vec =>
      vecDistance(next, corner) < vecDistance(one, corner) ? next : one;
    const normal = vecUnit(
      own.radius > 0
        ? vecSub(other.ring.reduce(nearer), corner)
        : vecPerp(vecSub(corner, ringNext(own.ring, index))),
    );
    let least = Infinity;
    for (const point of other.ring) least = Math.min(least, vecDot(point, normal));
    return { normal, gap: least - vecDot(corner, normal) - own.radius - other.radius };
  });
}

/**
 * The ways to part the two convex parts that are nearest, or deepest in each other, widest gap
 * first. Empty if none are within `margin` px. All is in a's coordinates, as is `poseB`.
 */
export function nearestSeparations(a: Shape, b: Shape, poseB: Pose, margin: number): Separation[] {
  let nearest: Separation[] = [];
  for (const { ring, radius } of convexesOf(b)) {
    const ofB = convexOf(poseApplyRing(poseB, ring), radius);
    const reach = boundsGrow(ofB.bounds, margin);
    for (const ofA of convexesOf(a)) {
      if (!boundsOverlap(reach, ofA.bounds)) continue;
      const fromB = separationsFrom(ofB, ofA).map(({ normal, gap }) => ({
        normal: vecScale(normal, -1),
        gap,
      }));
      const all = [...separationsFrom(ofA, ofB), ...fromB].toSorted(
        (one, other) => other.gap - one.gap,
      );
      if (all[0]!.gap < (nearest[0]?.gap ?? margin)) nearest = all;
    }
  }
  return nearest;
}
