import { partRings } from './convex-parts';
import { convexHull } from './hull';
import { memoize } from './memo';
import { partPose, poseApplyRing } from './pose';
import { ringArea, ringNext } from './ring';
import type { CompoundPart, PartShape, Ring } from './types';
import { vecDistance } from './vec';

/** px. A repeated corner gives Matter a zero axis, with which a body falls through floors. */
const SHORTEST_EDGE = 1e-6;

/** The outline of a polygon that is convex but for rounding, in either winding. */
export const convexOutline = memoize((shape: PartShape): Ring | null => {
  if (shape.type !== 'polygon' || shape.holes.length > 0) return null;
  const { outline } = shape;
  const isConvex = Math.abs(ringArea(outline)) > ringArea(convexHull(outline)) * (1 - 1e-8);
  const hasEdges = outline.every((p, at) => vecDistance(p, ringNext(outline, at)) > SHORTEST_EDGE);
  return isConvex && hasEdges ? outline : null;
});

/** A part's convex rings. An outline that is one keeps every corner, in its order. */
export function partRingsAsWritten(part: CompoundPart): Ring[] {
  const outline = convexOutline(part.shape);
  return outline ? [poseApplyRing(partPose(part), outline)] : partRings(part);
}
