import { boundaryIsConvex, shapeBoundary } from './boundary';
import { polygonArea } from './polygon';
import { regionsTrace, ringEdges, type Edge, type Region } from './regions';
import { ringIsConvex, ringTrim } from './ring';
import { segmentDistance, segmentShifted } from './segment';
import { shapeProperties } from './shape';
import { bordersWithoutSpecks, isSpeck, type SpeckLimits } from './specks';
import { strokeStretches, type Meeting, type Stretch } from './stretches';
import type { Polygon, Ring, Segment, Shape, Vec } from './types';
import { shapeProblem } from './validity';
import { vecDistance, vecEquals, vecLength } from './vec';

export interface Slice {
  /** Two or more valid polygons, in the shape's own coordinates. */
  readonly pieces: Polygon[];
  /** Where they part, in the stroke's order. */
  readonly cuts: Segment[];
}

/**
 * px. Sides are decided exactly, but a cut's ends must be rounded, and within a rounding error of
 * another vertex that can tangle a piece. The stroke is then moved aside by each of these in turn.
 */
const NUDGES = [1e-9, -1e-9, 1e-8, -1e-8, 1e-7, -1e-7, 1e-6, -1e-6, 1e-5, -1e-5, 1e-4, -1e-4];

/** px. A stroke that all but follows an edge would leave a fin this thin on a piece. */
const FIN = 1e-11;

/** Relative. */
const AREA_TOLERANCE = 1e-10;

type Attempt = Slice | null | 'tangled';

interface Division {
  readonly regions: readonly Region[];
  /** For each stretch, its edge in each direction. */
  readonly banks: readonly (readonly [Edge, Edge])[];
}

function isOnEdge({ point, low, high }: Meeting): boolean {
  return point !== low && point !== high;
}

function divide(rings: readonly Ring[], stretches: readonly Stretch[]): Division | null {
  const ringsEdges = rings.map(ringEdges);
  const added: Edge[] = [];
  const banks = stretches.map(({ entry, exit }): [Edge, Edge] => {
    for (const { ring, index, point } of [entry, exit].filter(isOnEdge)) {
      const { from, to } = ringsEdges[ring]![index]!;
      ringsEdges[ring]![index] = { from, to: point };
      added.push({ from: point, to });
    }
    return [
      { from: entry.point, to: exit.point },
      { from: exit.point, to: entry.point },
    ];
  });
  const regions = regionsTrace(added.concat(...ringsEdges, ...banks));
  return regions && { regions, banks };
}

/** Leaves out slits, which have one region on both sides, and cuts that would part a speck. */
function partingStretches(
  stretches: readonly Stretch[],
  { regions, banks }: Division,
  limits?: SpeckLimits,
): Stretch[] {
  const owners = new Map<Edge, Region>();
  for (const region of regions) for (const edge of region.edges) owners.set(edge, region);
  const borders = banks.flatMap(([there, back], index) => {
    const [a, b] = [owners.get(there), owners.get(back)];
    const length = vecDistance(there.from, there.to);
    return a && b ? [{ sides: [a, b] as const, length, stretch: stretches[index]! }] : [];
  });
  return bordersWithoutSpecks(regions, borders, limits).map(({ stretch }) => stretch);
}

/** Most cuts go through a convex ring, and that needs no tracing. */
function halves(ring: Ring, { entry, exit }: Stretch): Polygon[] {
  const points = [...ring];
  for (const meeting of entry.index > exit.index ? [entry, exit] : [exit, entry]) {
    if (isOnEdge(meeting)) points.splice(meeting.index + 1, 0, meeting.point);
  }
  const places = [points.indexOf(entry.point), points.indexOf(exit.point)];
  const [first, last] = [Math.min(...places), Math.max(...places)];
  return [
    { outline: points.slice(0, first + 1).concat(points.slice(last)), holes: [] },
    { outline: points.slice(first, last + 1), holes: [] },
  ];
}

function pieceOf({ outline, holes }: Polygon): Polygon {
  // A hole may touch the outline at a point that is in line with its neighbours.
  return { outline: holes.length > 0 ? outline : ringTrim(outline, FIN), holes };
}

function pieceIsValid({ outline, holes }: Polygon): boolean {
  if (holes.length === 0 && ringIsConvex(outline)) return true;
  return shapeProblem({ type: 'polygon', outline, holes }) === null;
}

function piecesAreSound(shape: Shape, pieces: readonly Polygon[]): boolean {
  const { area } = shapeProperties(shape);
  const total = pieces.reduce((sum, piece) => sum + polygonArea(piece), 0);
  return (
    pieces.length > 1 &&
    Math.abs(total - area) <= AREA_TOLERANCE * area &&
    pieces.every(pieceIsValid)
  );
}

function checkedSlice(shape: Shape, parts: readonly Polygon[], cuts: readonly Stretch[]): Attempt {
  const pieces = parts.map(pieceOf);
  if (!piecesAreSound(shape, pieces)) return 'tangled';
  return { pieces, cuts: cuts.map(({ entry, exit }) => [entry.point, exit.point]) };
}

function attemptSlice(shape: Shape, from: Vec, to: Vec, limits?: SpeckLimits): Attempt {
  const rings = shapeBoundary(shape);
  const stretches = strokeStretches(rings, from, to);
  if (stretches.length === 0) return null;
  if (stretches.length === 1 && boundaryIsConvex(rings)) {
    const parts = halves(rings[0]!, stretches[0]!);
    if (parts.some((part) => isSpeck(polygonArea(part), part.outline, limits))) return null;
    return checkedSlice(shape, parts, stretches);
  }

  const whole = divide(rings, stretches);
  if (!whole) return 'tangled';
  const parting = partingStretches(stretches, whole, limits);
  if (parting.length === 0) return null;
  const division = parting.length === stretches.length ? whole : divide(rings, parting);
  return division ? checkedSlice(shape, division.regions, parting) : 'tangled';
}

function slicePolygon(shape: Shape, from: Vec, to: Vec, limits?: SpeckLimits): Slice | null {
  let attempt = attemptSlice(shape, from, to, limits);
  for (const nudge of NUDGES) {
    if (attempt !== 'tangled') break;
    // Longer too, so that an end which lay on the boundary still reaches it.
    attempt = attemptSlice(
      shape,
      ...segmentShifted(from, to, nudge, 100 * Math.abs(nudge)),
      limits,
    );
  }
  return attempt === 'tangled' ? null : attempt;
}

/**
 * Cuts a valid shape along a stroke given in its own coordinates. Null if it stays in one piece.
 * docs/slicing.md has the rule. Tracks and compounds have `trackPieces` and `shapePieces`.
 * Without `limits`, no piece is too small to be a body.
 */
export function shapeSlice(shape: Shape, from: Vec, to: Vec, limits?: SpeckLimits): Slice | null {
  if (vecEquals(from, to)) return null;
  switch (shape.type) {
    case 'box':
    case 'polygon':
      return slicePolygon(shape, from, to, limits);
    case 'circle': {
      // The true circle decides whether the stroke goes through: its polygon's corners stick out.
      const { radius } = shape;
      const endsInside = vecLength(from) < radius || vecLength(to) < radius;
      if (endsInside || segmentDistance(from, to, [0, 0]) >= radius) return null;
      return slicePolygon(shape, ...segmentShifted(from, to, 0, radius), limits);
    }
    case 'track':
    case 'compound':
      return null;
  }
}
