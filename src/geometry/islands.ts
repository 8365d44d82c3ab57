import { boundaryIsConvex, shapeBoundary } from './boundary';
import { memoize } from './memo';
import { mergedTriangles } from './merged-triangles';
import { polygonBoundary } from './polygon';
import { partPose, poseApplyRing } from './pose';
import { partPolygon, shapePolygon } from './shape';
import type { Compound, CompoundPart, Polygon, PolygonShape, Ring, Shape } from './types';
import { convexUnion, unionWork } from './union';

/** Pairs of edges. A chain of 500 circles, each over the next, has 1.4 million. */
const MOST_UNION_WORK = 2e6;

/**
 * Convex rings that fill a part, in its compound's coordinates. `partRings` gives fewer, but needs
 * poly-decomp, which a game's bundler could not drop from `bitslice/core`.
 */
export function partTiles(part: CompoundPart): Ring[] {
  const rings = shapeBoundary(part.shape);
  const tiles = boundaryIsConvex(rings) ? rings : mergedTriangles(rings);
  return tiles.map((ring) => poseApplyRing(partPose(part), ring));
}

function partIsland(part: CompoundPart): Polygon {
  const [outline, ...holes] = polygonBoundary(partPolygon(part));
  return { outline: outline!, holes };
}

function joinedParts(compound: Compound): Polygon[] | null {
  if (compound.parts.length === 1) return null;
  const rings = compound.parts.flatMap(partTiles);
  return unionWork(rings) <= MOST_UNION_WORK ? convexUnion(rings) : null;
}

/**
 * A polygon for each connected area of a shape. Only a compound has more than one, and its outlines
 * run clockwise and its holes the other way. Parts that are too entangled to join are an island
 * each, and then the islands overlap.
 */
export const shapeIslands = memoize((shape: Shape): PolygonShape[] => {
  const islands =
    shape.type === 'compound'
      ? (joinedParts(shape) ?? shape.parts.map(partIsland))
      : [shapePolygon(shape)];
  return islands.map(({ outline, holes }) => ({ type: 'polygon', outline, holes }));
});
