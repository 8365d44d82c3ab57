import { boundaryIsConvex } from './boundary';
import { polygonBoundary, polygonRings } from './polygon';
import { regionsTrace, ringEdges } from './regions';
import { shapeProperties } from './shape';
import { boundaryJoin, boundarySweep } from './sweep';
import { trackSpans } from './track';
import type { Compound, Polygon, Ring, Shape } from './types';

/** px². Far below anything visible, and far above where mass and inertia would underflow. */
const LEAST_AREA = 1e-9;

function ringName(index: number): string {
  return index === 0 ? 'the outline' : `hole ${index}`;
}

function isFaulty(...rings: Ring[]): boolean {
  return boundarySweep(rings).faulty.length > 0;
}

/** The sweep says where it stopped. Trying those rings alone and in pairs tells why. */
function faultText(rings: readonly Ring[], faulty: readonly number[]): string {
  const outline = rings[0]!;
  if (isFaulty(outline)) return 'the outline crosses itself';
  const holes = [...new Set(faulty)].filter((index) => index > 0).sort((a, b) => a - b);
  for (const index of holes) {
    const hole = rings[index]!;
    if (isFaulty(hole.toReversed())) return `hole ${index} crosses itself`;
    if (isFaulty(outline, hole)) return `hole ${index} lies outside the outline or crosses it`;
  }
  return holes.length > 1 ? `holes ${holes[0]} and ${holes[1]} overlap` : 'two holes overlap';
}

function polygonProblem(polygon: Polygon): string | null {
  const given = polygonRings(polygon);
  const short = given.findIndex((ring) => ring.length < 3);
  if (short >= 0) return `${ringName(short)} needs at least 3 points`;
  const unreal = given.findIndex((ring) => !ring.every((p) => Number.isFinite(p[0] + p[1])));
  if (unreal >= 0) return `${ringName(unreal)} has a point that is not a finite number`;

  const rings = polygonBoundary(polygon);
  const flat = rings.findIndex((ring) => ring.length === 0);
  if (flat >= 0) return `${ringName(flat)} has no area`;
  if (boundaryIsConvex(rings)) return null;

  const { faulty, touches } = boundarySweep(rings);
  if (faulty.length > 0) return faultText(rings, faulty);
  if (touches.length === 0) return null;
  const regions = regionsTrace(boundaryJoin(rings, touches).flatMap(ringEdges));
  return regions?.length === 1 ? null : 'the shape is in parts that touch only at points';
}

function compoundProblem({ parts }: Compound): string | null {
  for (const [index, { shape }] of parts.entries()) {
    const problem = shapeProblem(shape);
    if (problem !== null) return `in parts[${index}], ${problem}`;
  }
  return parts.length > 0 ? null : 'a compound needs at least 1 part';
}

function ownProblem(shape: Shape): string | null {
  switch (shape.type) {
    case 'box':
      return shape.width > 0 && shape.height > 0 ? null : 'the width and height must be above 0';
    case 'circle':
      if (!(shape.radius > 0)) return 'the radius must be above 0';
      return (shape.innerRadius ?? 0) < shape.radius
        ? null
        : `the innerRadius (${shape.innerRadius}) must be less than the radius (${shape.radius})`;
    case 'polygon':
      return polygonProblem(shape);
    case 'track':
      return trackSpans(shape).length > 0 ? null : 'a track needs at least 2 different points';
    case 'compound':
      return compoundProblem(shape);
  }
}

/**
 * Why the shape cannot be a body, as a phrase, or null if it can. Either winding will do, as will
 * repeated and collinear points. Rings may touch at points while the inside stays in one part.
 */
export function shapeProblem(shape: Shape): string | null {
  const problem = ownProblem(shape);
  return problem ?? (shapeProperties(shape).area >= LEAST_AREA ? null : 'the shape has no area');
}
