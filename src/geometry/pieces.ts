import { boundaryIsConvex, shapeBoundary } from './boundary';
import {
  centroidOf,
  FRAGMENT_LIMITS,
  islandsSlice,
  pieceAt,
  type CompoundPiece,
} from './compound-slice';
import { shapeIslands } from './islands';
import { mergedTriangles } from './merged-triangles';
import { partPose, poseApply, poseUnapply } from './pose';
import { ringArea } from './ring';
import { segmentShifted, side } from './segment';
import { shapeProperties } from './shape';
import { shapeSlice } from './slice';
import type { SpeckLimits } from './specks';
import type { Compound, CompoundPart, PolygonShape, Shape, Vec } from './types';
import { shapeProblem } from './validity';

type Piece = CompoundPiece<CompoundPart>;

/** px. An island's outline may stray a little from its parts, so they get a longer stroke. */
const OVERSHOOT = 1;
/** Relative. Parts with their island's area neither overlap nor leave a gap. */
const SAME_AREA = 1e-11;

/**
 * What holds two islands together cannot be cut. So on each side of the stroke, the largest piece
 * of every island stays with that of the others.
 */
function joinedBySide(islands: readonly Piece[][], from: Vec, to: Vec): Piece[] {
  const measure = ({ polygons }: Piece) => shapeProperties(polygons[0]!);
  const sideOf = (piece: Piece): boolean => side(from, to, measure(piece).centroid) > 0;
  const hosts = new Map<boolean, Piece>();
  const guests = new Set<Piece>();
  for (const pieces of islands) {
    const smallestFirst = pieces.toSorted((a, b) => measure(a).area - measure(b).area);
    for (const [where, largest] of new Map(smallestFirst.map((one) => [sideOf(one), one]))) {
      const host = hosts.get(where) ?? largest;
      hosts.set(where, host);
      if (host === largest) continue;
      host.polygons.push(...largest.polygons);
      host.parts.push(...largest.parts);
      guests.add(largest);
    }
  }
  return islands.flat().filter((piece) => !guests.has(piece));
}

/** A point well inside the part, in its compound's coordinates. */
function insidePoint(part: CompoundPart): Vec {
  const rings = shapeBoundary(part.shape);
  // Not `shapeConvexParts`: a game's bundler could not drop poly-decomp from `bitslice/core`.
  const tiles = boundaryIsConvex(rings) ? rings : mergedTriangles(rings);
  const largest = tiles.reduce((a, b) => (ringArea(b) > ringArea(a) ? b : a));
  return poseApply(partPose(part), centroidOf(largest));
}

/** What the stroke makes of a part alone. */
function partFragments(part: CompoundPart, from: Vec, to: Vec): CompoundPart[] {
  const pose = partPose(part);
  const stroke = segmentShifted(poseUnapply(pose, from), poseUnapply(pose, to), 0, OVERSHOOT);
  const slice = shapeSlice(shapeIslands(part.shape)[0]!, ...stroke, FRAGMENT_LIMITS);
  const shapes = slice?.pieces.map((piece): PolygonShape => ({ type: 'polygon', ...piece }));
  const isSound = shapes?.every((shape) => shapeProblem(shape) === null);
  return isSound ? shapes!.map((shape) => ({ ...part, shape })) : [part];
}

/** A polygon, if the parts are no more than that. */
function pieceShape({ polygons: [polygon, ...others], parts }: Piece): PolygonShape | Compound {
  const compound: Compound = { type: 'compound', parts };
  if (others.length > 0 || parts.some(({ shape }) => shape.type === 'circle')) return compound;
  const share = shapeProperties(polygon!).area / shapeProperties(compound).area;
  return Math.abs(share - 1) <= SAME_AREA ? polygon! : compound;
}

function compoundPieces(
  compound: Compound,
  from: Vec,
  to: Vec,
  limits?: SpeckLimits,
): (PolygonShape | Compound)[] {
  const islands = islandsSlice<CompoundPart>(shapeIslands(compound), from, to, limits);
  if (islands.length === 0) return [];
  const pieces = islands.flat();
  for (const part of compound.parts) {
    const fragments = partFragments(part, from, to);
    const owners = fragments.map((fragment) => pieceAt(pieces, insidePoint(fragment)));
    if (new Set(owners).size === 1) owners[0]!.parts.push(part);
    else fragments.forEach((fragment, at) => owners[at]!.parts.push(fragment));
  }
  const filled = joinedBySide(islands, from, to).filter(({ parts }) => parts.length > 0);
  return filled.length > 1 ? filled.map(pieceShape) : [];
}

/**
 * The pieces of any shape but a track, in its own coordinates. Empty if it stays whole. Those of a
 * compound keep its parts, and only a part that two of them share is split.
 */
export function shapePieces(
  shape: Shape,
  from: Vec,
  to: Vec,
  limits?: SpeckLimits,
): (PolygonShape | Compound)[] {
  if (shape.type === 'compound') return compoundPieces(shape, from, to, limits);
  const pieces = shapeSlice(shape, from, to, limits)?.pieces ?? [];
  return pieces.map((piece) => ({ type: 'polygon', ...piece }));
}
