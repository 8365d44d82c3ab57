import { shapePieces } from './pieces';
import { shapePolygon, shapeProperties, shapeRadius } from './shape';
import type { Shape, Vec } from './types';
import { vecAdd, vecDistance, vecPerp, vecRotate, vecScale, vecSub, vecUnit } from './vec';

/** Cracks that are tried on a piece, before it is left whole. */
const ATTEMPTS = 4;
/** How far a crack may lean from square across a piece, ± rad. */
const LEAN = 0.6;
/** How far it may pass from the centroid, as ± a share of the piece's radius. */
const STRAY = 0.25;

/** Numbers from −1 to 1. Integer arithmetic gives the same ones in every browser. */
function randomFrom(seed: string): () => number {
  let state = 0;
  for (let at = 0; at < seed.length; at++) state = Math.imul(state, 31) + seed.charCodeAt(at);
  return () => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39;
    return (state | 0) / 0x80000000;
  };
}

/** From the centroid towards the furthest corner. Cuts across it leave no slivers. */
function longAxis(shape: Shape): Vec {
  const { centroid } = shapeProperties(shape);
  const furthest = shapePolygon(shape).outline.reduce((best, point) =>
    vecDistance(point, centroid) > vecDistance(best, centroid) ? point : best,
  );
  return vecUnit(vecSub(furthest, centroid));
}

/** What a crack is aimed at. A compound's middle may be a gap, so every other try is at its largest part. */
function crackTarget(shape: Shape, attempt: number): Shape {
  if (shape.type !== 'compound' || attempt % 2 === 0) return shape;
  const largest = shape.parts.reduce((a, b) =>
    shapeProperties(b.shape).area > shapeProperties(a.shape).area ? b : a,
  );
  return { type: 'compound', parts: [largest] };
}

/** One cut. A concave shape may fall into more than `most` pieces, if no cut is found that does not. */
function crack(shape: Shape, most: number, random: () => number): Shape[] | undefined {
  let fewest: Shape[] | undefined;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const target = crackTarget(shape, attempt);
    const axis = longAxis(target);
    const stray = vecScale(axis, STRAY * shapeRadius(target) * random());
    const middle = vecAdd(shapeProperties(target).centroid, stray);
    const half = vecScale(vecRotate(vecPerp(axis), LEAN * random()), 2 * shapeRadius(shape));
    const pieces = shapePieces(shape, vecSub(middle, half), vecAdd(middle, half));
    if (pieces.length > 0 && pieces.length < (fewest?.length ?? Infinity)) fewest = pieces;
    if (fewest && fewest.length <= most) break;
  }
  return fewest;
}

/**
 * Cuts the largest piece until there are `count`, or until a cut would only make specks. One seed
 * gives one result. The pieces are in the shape's own coordinates, and a shape may stay whole.
 */
export function shapeShatter(shape: Shape, count: number, seed: string): Shape[] {
  const random = randomFrom(seed);
  const [open, whole]: [Shape[], Shape[]] = [[shape], []];
  while (open.length > 0 && open.length + whole.length < count) {
    const largest = open.sort((a, b) => shapeProperties(a).area - shapeProperties(b).area).pop()!;
    const pieces = crack(largest, count - open.length - whole.length, random);
    if (pieces) open.push(...pieces);
    else whole.push(largest);
  }
  return [...whole, ...open];
}
