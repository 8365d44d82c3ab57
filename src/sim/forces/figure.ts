import { shapeBoundary } from '../../geometry/boundary';
import { shapeConvexParts } from '../../geometry/convex-parts';
import { memoize } from '../../geometry/memo';
import { polygonContains, polygonNearest } from '../../geometry/polygon';
import { shapePolygon, shapeProperties, shapeRadius } from '../../geometry/shape';
import type { Ring, Shape } from '../../geometry/types';
import { vecDistance, vecSub } from '../../geometry/vec';

/** A shape as fields see it: round, a polygon, or neither for a track. Its centroid is the origin. */
export interface Figure {
  readonly area: number;
  /** No part of it is further than this from the centroid. */
  readonly reach: number;
  /** From the centroid to the nearest edge. It is negative if the centroid lies outside. */
  readonly depth: number;
  /** The radii of a round figure. That of a hole is negative. */
  readonly discs: readonly number[];
  /** A polygon's outline, clockwise, and its holes, the other way. */
  readonly rings: readonly Ring[];
  /** A polygon's convex parts. */
  readonly parts: readonly Ring[];
}

export const figureOf = memoize((shape: Shape): Figure => {
  const { area, centroid } = shapeProperties(shape);
  const reach = shapeRadius(shape);
  if (shape.type === 'circle') {
    const discs = shape.innerRadius ? [reach, -shape.innerRadius] : [reach];
    return { area, reach, depth: reach, discs, rings: [], parts: [] };
  }
  if (shape.type === 'track') return { area, reach, depth: 0, discs: [], rings: [], parts: [] };
  const polygon = shapePolygon(shape);
  const distance = vecDistance(polygonNearest(polygon, centroid), centroid);
  const centred = (ring: Ring): Ring => ring.map((point) => vecSub(point, centroid));
  return {
    area,
    reach,
    depth: polygonContains(polygon, centroid) ? distance : -distance,
    discs: [],
    rings: shapeBoundary(shape).map(centred),
    parts: shapeConvexParts(shape).map(centred),
  };
});
