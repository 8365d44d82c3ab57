import { boundsOfPoints, boundsOverlap, boundsSize } from './bounds';
import { polygonArea, polygonProperties } from './polygon';
import { ringCrossings, ringTrim } from './ring';
import { segmentDistance, segmentShifted } from './segment';
import { shapeBounds, shapeContains, shapeDistance } from './shape';
import { shapeSlice } from './slice';
import type { SpeckLimits } from './specks';
import type { Polygon, PolygonShape, Ring, Vec } from './types';
import { convexUnion, TOUCHING } from './union';
import { vecLength } from './vec';

/** One convex, clockwise part of a compound. */
export interface Part {
  readonly ring: Ring;
}

export interface CompoundPiece<P> {
  /** What the cut made, and then any islands that the stroke left whole and that go with it. */
  readonly polygons: PolygonShape[];
  /** A part that was not cut is the very one given. */
  readonly parts: P[];
}

/** px. A part is not split to give a fragment this thin: it stays whole, on its larger side. */
export const FRAGMENT_LIMITS: SpeckLimits = { minArea: 0, minWidth: 1e-4 };

/** px. Closer points could become one once a part is moved into place, and give it a zero axis. */
export const PART_HAIRLINE = 1e-7;

function areaOf(polygon: Polygon): PolygonShape {
  return { type: 'polygon', ...polygon };
}

export function centroidOf(outline: Ring): Vec {
  return polygonProperties({ outline, holes: [] }).centroid;
}

function least<T>(items: readonly T[], measure: (item: T) => number): T {
  const measures = items.map(measure);
  return items[measures.reduce((best, value, at) => (value < measures[best]! ? at : best), 0)]!;
}

/** The piece that holds the point, or else the nearest. */
export function pieceAt<T extends CompoundPiece<unknown>>(pieces: readonly T[], point: Vec): T {
  const spot = boundsOfPoints([point]);
  const holds = (area: PolygonShape): boolean =>
    boundsOverlap(shapeBounds(area), spot) && shapeContains(area, point);
  return (
    // Where islands overlap, one that was cut comes first.
    pieces.find(({ polygons }) => holds(polygons[0]!)) ??
    pieces.find(({ polygons }) => polygons.some(holds)) ??
    least(pieces, ({ polygons }) =>
      polygons.reduce((gap, area) => Math.min(gap, shapeDistance(area, point)), Infinity),
    )
  );
}

function gapBetween(a: PolygonShape, b: PolygonShape): number {
  const toward = (points: Ring, area: PolygonShape): number =>
    points.reduce((gap, point) => Math.min(gap, shapeDistance(area, point)), Infinity);
  return Math.min(toward(a.outline, b), toward(b.outline, a));
}

/** Pieces share the ends of their cut, so several may be as near. The largest of those is taken. */
function nearestPiece<T extends CompoundPiece<unknown>>(
  pieces: readonly T[],
  island: PolygonShape,
): T {
  const gaps = pieces.map(({ polygons }) => gapBetween(polygons[0]!, island));
  const reach = Math.min(...gaps) + TOUCHING;
  const near = pieces.filter((_, at) => gaps[at]! <= reach);
  return least(near, ({ polygons }) => -polygonArea(polygons[0]!));
}

/** For each island that the stroke cuts, its pieces, with no parts yet. Other islands go with the nearest. */
export function islandsSlice<P>(
  islands: readonly PolygonShape[],
  from: Vec,
  to: Vec,
  limits?: SpeckLimits,
): CompoundPiece<P>[][] {
  const cut: CompoundPiece<P>[][] = [];
  const uncut: PolygonShape[] = [];
  for (const island of islands) {
    const slice = shapeSlice(island, from, to, limits);
    if (slice) cut.push(slice.pieces.map((piece) => ({ polygons: [areaOf(piece)], parts: [] })));
    else uncut.push(island);
  }
  const pieces = cut.flat();
  if (pieces.length === 0) return [];
  for (const island of uncut) nearestPiece(pieces, island).polygons.push(island);
  return cut;
}

/** The ring on each side of the stroke's whole line, or nothing if it lies on one side. */
function ringHalves(outline: Ring, from: Vec, to: Vec): Ring[] {
  const reach =
    segmentDistance(from, to, outline[0]!) + vecLength(boundsSize(boundsOfPoints(outline)));
  const line = segmentShifted(from, to, 0, 2 * reach);
  const halves = shapeSlice(areaOf({ outline, holes: [] }), ...line, FRAGMENT_LIMITS)?.pieces ?? [];
  return halves.map((half) => ringTrim(half.outline, PART_HAIRLINE));
}

function strokeMeets(ring: Ring, from: Vec, to: Vec): boolean {
  // A stroke along a seam may pass between the parts, and cross none.
  const grazes = ring.some((point) => segmentDistance(from, to, point) <= TOUCHING);
  return grazes || ringCrossings(ring, from, to).length > 0;
}

/**
 * Cuts parts that touch or overlap as one outline, and shares the parts out among the pieces, so
 * that each keeps what else it holds. A `rider` is no part of the outline, and goes whole to the
 * piece at its centre. Empty if nothing is cut.
 */
export function compoundSlice<P extends Part>(
  parts: readonly P[],
  riders: readonly P[],
  from: Vec,
  to: Vec,
): CompoundPiece<P>[] {
  if (!parts.some(({ ring }) => strokeMeets(ring, from, to))) return [];
  const islands = convexUnion(parts.map(({ ring }) => ring))?.map(areaOf) ?? [];
  const pieces = islandsSlice<P>(islands, from, to).flat();
  if (pieces.length === 0) return [];

  const ownerOf = (ring: Ring): CompoundPiece<P> => pieceAt(pieces, centroidOf(ring));
  for (const part of parts) {
    const halves = ringHalves(part.ring, from, to);
    const owners = halves.map(ownerOf);
    if (owners[0] === owners[1]) (owners[0] ?? ownerOf(part.ring)).parts.push(part);
    else halves.forEach((ring, side) => owners[side]!.parts.push({ ...part, ring }));
  }
  if (pieces.some((piece) => piece.parts.length === 0)) return [];
  for (const rider of riders) ownerOf(rider.ring).parts.push(rider);
  return pieces;
}
