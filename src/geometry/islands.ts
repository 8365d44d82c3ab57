import { shapeBoundary } from './boundary';
import { memoize } from './memo';
import { polygonMapped } from './polygon';
import { partPose, poseApplyRing } from './pose';
import { shapePolygon } from './shape';
import type { Compound, CompoundPart, Polygon, PolygonShape, Shape } from './types';
import { polygonsUnion, unionWork } from './union';

/** Pairs of edges. A chain of 500 circles, each over the next, has 1.4 million. */
const MOST_UNION_WORK = 2e6;

function partIsland(part: CompoundPart): Polygon {
  const [outline, ...holes] = shapeBoundary(part.shape);
  return polygonMapped({ outline: outline!, holes }, (ring) => poseApplyRing(partPose(part), ring));
}

/** A union takes each point of a ring once. */
function touchesItself({ shape }: CompoundPart): boolean {
  return shapeBoundary(shape).some((ring) => new Set(ring).size < ring.length);
}

function compoundIslands({ parts }: Compound): Polygon[] {
  const polygons = parts.map(partIsland);
  const isTooTangled = unionWork(polygons) > MOST_UNION_WORK || parts.some(touchesItself);
  return isTooTangled ? polygons : (polygonsUnion(polygons) ?? polygons);
}

/**
 * A polygon for each connected area of a shape. Only a compound has more than one, and its outlines
 * run clockwise and its holes the other way. Parts that are too entangled to join are an island
 * each, and then the islands overlap.
 */
export const shapeIslands = memoize((shape: Shape): PolygonShape[] => {
  const islands = shape.type === 'compound' ? compoundIslands(shape) : [shapePolygon(shape)];
  return islands.map(({ outline, holes }) => ({ type: 'polygon', outline, holes }));
});
