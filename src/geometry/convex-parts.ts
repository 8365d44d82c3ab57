import decomp from 'poly-decomp';
import { boundaryIsConvex, shapeBoundary } from './boundary';
import { memoize } from './memo';
import { mergedTriangles } from './merged-triangles';
import { partPose, poseApplyRing } from './pose';
import { ringArea, ringIsConvex, ringTrim } from './ring';
import { shapeRadius } from './shape';
import { trackParts } from './track';
import type { CompoundPart, Ring, Shape } from './types';

/** poly-decomp's time grows with the cube of the points. */
const MOST_DECOMP_POINTS = 64;

/**
 * Of a shape's radius. Points closer than this could become one once a part is moved into place,
 * and a repeated vertex gives Matter a zero axis, with which a body falls through floors.
 */
const HAIRLINE = 1e-8;

class RunawayError extends Error {}

/** Empty if poly-decomp goes round in circles, which it would otherwise report on the console. */
function quickParts(outline: Ring): Ring[] {
  let splitsLeft = outline.length;
  const countSplit = (): void => {
    if (--splitsLeft < 0) throw new RunawayError();
  };
  try {
    return decomp.quickDecomp(outline, [], { push: countSplit });
  } catch (error) {
    if (error instanceof RunawayError) return [];
    throw error;
  }
}

function trimmed(parts: readonly Ring[], thickness: number): Ring[] {
  return parts.map((part) => ringTrim(part, thickness)).filter((part) => part.length > 0);
}

/** poly-decomp fails on about a fifth of hard outlines, often silently. */
function partsFill(parts: readonly Ring[], outline: Ring): boolean {
  const area = ringArea(outline);
  const covered = parts.reduce((sum, part) => sum + ringArea(part), 0);
  return Math.abs(covered - area) <= 1e-10 * area && parts.every(ringIsConvex);
}

function boundaryParts(rings: readonly Ring[], thickness: number): Ring[] {
  if (boundaryIsConvex(rings)) return trimmed(rings, thickness);
  const outline = rings[0]!;
  if (rings.length === 1 && outline.length <= MOST_DECOMP_POINTS) {
    const parts = trimmed(quickParts(outline), thickness);
    if (partsFill(parts, outline)) return parts;
  }
  return trimmed(mergedTriangles(rings), thickness).filter(ringIsConvex);
}

/**
 * Strictly convex rings that together fill a valid shape, in its own coordinates and clockwise on
 * screen. A circle gives its polygon. Those of a compound overlap where its parts do.
 */
export const shapeConvexParts = memoize((shape: Shape): Ring[] => {
  if (shape.type === 'track') return trackParts(shape);
  if (shape.type === 'compound') return shape.parts.flatMap(partRings);
  const rings = shapeBoundary(shape);
  const parts = boundaryParts(rings, HAIRLINE * shapeRadius(shape));
  // A shape that is all hairline still needs something to collide with.
  return parts.length > 0 ? parts : boundaryParts(rings, 0);
});

/** A part's convex rings, in its compound's coordinates. */
export function partRings(part: CompoundPart): Ring[] {
  return shapeConvexParts(part.shape).map((ring) => poseApplyRing(partPose(part), ring));
}
