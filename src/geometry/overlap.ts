import { boundsCentre, boundsGrow, boundsOfPoints, boundsOverlap } from './bounds';
import { convexOverlap, type Overlap } from './convex-overlap';
import { shapeConvexParts } from './convex-parts';
import { memoize } from './memo';
import { polygonContains, polygonNearest } from './polygon';
import { partPose, poseApply, poseApplyRing, poseUnapply, poseWithin } from './pose';
import { shapeBounds, shapeIsPrimitive, shapePolygon, shapeProperties, shapeRadius } from './shape';
import type { Bounds, Compound, Pose, Ring, Shape, Vec } from './types';
import { vecDistance, vecRotate, vecScale, vecSub, vecUnit } from './vec';

interface Part {
  readonly ring: Ring;
  readonly bounds: Bounds;
}

function partOf(ring: Ring): Part {
  return { ring, bounds: boundsOfPoints(ring) };
}

const shapeParts = memoize((shape: Shape): Part[] => shapeConvexParts(shape).map(partOf));

/** In a's coordinates, as is `poseB`. */
function partsOverlap(a: Shape, b: Shape, poseB: Pose, margin: number): Overlap | null {
  for (const { ring } of shapeParts(b)) {
    const moved = poseApplyRing(poseB, ring);
    const reach = boundsGrow(boundsOfPoints(moved), margin);
    if (!boundsOverlap(reach, shapeBounds(a))) continue;
    for (const part of shapeParts(a)) {
      const overlap = boundsOverlap(reach, part.bounds) && convexOverlap(part.ring, moved, margin);
      if (overlap) return overlap;
    }
  }
  return null;
}

/** With a disc, all in the shape's coordinates. */
function discOverlap(shape: Shape, centre: Vec, radius: number): Overlap | null {
  if (shape.type === 'circle') {
    const distance = vecDistance([0, 0], centre);
    if (distance >= shape.radius + radius) return null;
    const normal = vecUnit(centre);
    const near = Math.max(-shape.radius, distance - radius);
    const far = Math.min(shape.radius, distance + radius);
    return { point: vecScale(normal, (near + far) / 2), normal };
  }
  const polygon = shapePolygon(shape);
  const nearest = polygonNearest(polygon, centre);
  const distance = vecDistance(nearest, centre);
  if (distance === 0) {
    return { point: centre, normal: vecUnit(vecSub(centre, boundsCentre(shapeBounds(shape)))) };
  }
  if (polygonContains(polygon, centre)) {
    return { point: centre, normal: vecUnit(vecSub(nearest, centre)) };
  }
  return distance < radius ? { point: nearest, normal: vecUnit(vecSub(centre, nearest)) } : null;
}

function centreOf(shape: Shape, pose: Pose): Vec {
  return shapeIsPrimitive(shape) ? pose.position : poseApply(pose, shapeProperties(shape).centroid);
}

/** With the first of the compound's parts that has one. */
function compoundOverlap(
  a: Compound,
  poseA: Pose,
  b: Shape,
  poseB: Pose,
  margin: number,
): Overlap | null {
  for (const part of a.parts) {
    const overlap = shapesOverlap(part.shape, partPose(part, poseA), b, poseB, margin);
    if (overlap) return overlap;
  }
  return null;
}

/**
 * Where two shapes overlap, or come closer than `margin` px. Circles are true circles, and exact
 * touching is no overlap.
 */
export function shapesOverlap(
  a: Shape,
  poseA: Pose,
  b: Shape,
  poseB: Pose,
  margin = 0,
): Overlap | null {
  const apart = vecDistance(centreOf(a, poseA), centreOf(b, poseB));
  if (apart >= shapeRadius(a) + shapeRadius(b) + margin) return null;

  if (a.type === 'compound') return compoundOverlap(a, poseA, b, poseB, margin);
  if (b.type === 'compound' || (a.type === 'circle' && b.type !== 'circle')) {
    const swapped = shapesOverlap(b, poseB, a, poseA, margin);
    return swapped && { point: swapped.point, normal: vecScale(swapped.normal, -1) };
  }
  // A circle's angle would only add rounding.
  const frame = a.type === 'circle' ? { position: poseA.position, angle: 0 } : poseA;
  const local =
    b.type === 'circle'
      ? discOverlap(a, poseUnapply(frame, poseB.position), b.radius + margin)
      : partsOverlap(a, b, poseWithin(frame, poseB), margin);
  return (
    local && { point: poseApply(frame, local.point), normal: vecRotate(local.normal, frame.angle) }
  );
}
