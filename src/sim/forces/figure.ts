import { shapeBoundary } from '../../geometry/boundary';
import { shapeConvexParts } from '../../geometry/convex-parts';
import { shapeIslands } from '../../geometry/islands';
import { memoize } from '../../geometry/memo';
import { polygonContains, polygonNearest } from '../../geometry/polygon';
import { shapeProperties, shapeRadius } from '../../geometry/shape';
import type { Polygon, Ring, Shape, Vec } from '../../geometry/types';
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
  /** A polygon's outlines, clockwise, and its holes, the other way. */
  readonly rings: readonly Ring[];
  /** Rings whose areas add up to `area`. They differ from `rings` where a compound's parts overlap. */
  readonly layers: readonly Ring[];
  /** A polygon's convex parts. */
  readonly parts: readonly Ring[];
  /** Half its width and height, if it is a box, as most fluids' regions are. */
  readonly box: Vec | null;
}

const NO_POLYGON = { rings: [], layers: [], parts: [], box: null };

function depthIn(polygon: Polygon, point: Vec): number {
  const distance = vecDistance(polygonNearest(polygon, point), point);
  return polygonContains(polygon, point) ? distance : -distance;
}

export const figureOf = memoize((shape: Shape): Figure => {
  const { area, centroid } = shapeProperties(shape);
  const reach = shapeRadius(shape);
  if (shape.type === 'circle') {
    const discs = shape.innerRadius ? [reach, -shape.innerRadius] : [reach];
    return { area, reach, depth: reach, discs, ...NO_POLYGON };
  }
  if (shape.type === 'track') return { area, reach, depth: 0, discs: [], ...NO_POLYGON };
  const islands = shapeIslands(shape);
  const centred = (ring: Ring): Ring => ring.map((point) => vecSub(point, centroid));
  const rings = islands.flatMap((island) => shapeBoundary(island)).map(centred);
  const parts = shapeConvexParts(shape).map(centred);
  return {
    area,
    reach,
    depth: Math.max(...islands.map((island) => depthIn(island, centroid))),
    discs: [],
    rings,
    layers: shape.type === 'compound' ? parts : rings,
    parts,
    box: shape.type === 'box' ? [shape.width / 2, shape.height / 2] : null,
  };
});
