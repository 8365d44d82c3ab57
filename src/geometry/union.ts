import { boundsGrow, boundsOfPoints, boundsOverlap } from './bounds';
import { polygonRings } from './polygon';
import { regionsTrace, ringEdges, type Edge } from './regions';
import { ringLocate } from './ring';
import { segmentDistance, segmentsCross, turn } from './segment';
import type { Polygon, Ring, Vec } from './types';
import { shapeProblem } from './validity';
import { vecDistance, vecDot, vecLerp, vecSub } from './vec';

// Clipper (repair.ts) would round every point to its grid, and is too large for `bitslice/matter`.

/** px. Rings this close touch. */
export const TOUCHING = 1e-2;

/** px. If closing gaps of one size tangles the result, the next is tried. */
const GAPS = [TOUCHING, 1e-3, 1e-5, 1e-7, 1e-9];

type Weld = (point: Vec) => Vec;

/** Gives the very same point for all that lie within `gap` of it. */
function createWeld(gap: number): Weld {
  const cells = new Map<string, Vec[]>();
  return (point) => {
    const [column, row] = [Math.floor(point[0] / gap), Math.floor(point[1] / gap)];
    for (let x = -1; x <= 1; x++) {
      for (let y = -1; y <= 1; y++) {
        const cell = cells.get(`${column + x} ${row + y}`);
        const known = cell?.find((other) => vecDistance(other, point) <= gap);
        if (known) return known;
      }
    }
    const key = `${column} ${row}`;
    cells.set(key, [...(cells.get(key) ?? []), point]);
    return point;
  };
}

/** For each ring, the places of the others whose bounds come within `gap` of its own. */
function neighbourLists(rings: readonly Ring[], gap: number): number[][] {
  const lists = rings.map((): number[] => []);
  const boxes = rings
    .map((ring, place) => ({ place, ...boundsGrow(boundsOfPoints(ring), gap) }))
    .sort((a, b) => a.minX - b.minX);
  boxes.forEach((box, index) => {
    for (let next = index + 1; next < boxes.length && boxes[next]!.minX <= box.maxX; next++) {
      const other = boxes[next]!;
      if (!boundsOverlap(box, other)) continue;
      lists[box.place]!.push(other.place);
      lists[other.place]!.push(box.place);
    }
  });
  return lists;
}

/** The ring, led through each of the points that lies within `gap` of an edge. */
function ringThrough(ring: Ring, points: readonly Vec[], gap: number): Ring {
  const waiting = new Set(points);
  for (const point of ring) waiting.delete(point);
  return ringEdges(ring).flatMap(({ from, to }) => {
    const along = (point: Vec): number => vecDot(vecSub(point, from), vecSub(to, from));
    const found = [...waiting].filter((point) => segmentDistance(from, to, point) <= gap);
    for (const point of found) waiting.delete(point);
    return [from, ...found.sort((a, b) => along(a) - along(b))];
  });
}

function crossings(ring: Ring, other: Ring): Vec[] {
  const otherEdges = ringEdges(other);
  return ringEdges(ring).flatMap(({ from: a, to: b }) =>
    otherEdges
      .filter(({ from, to }) => segmentsCross(a, b, from, to))
      .map(({ from, to }) => {
        const depth = turn(from, to, a);
        return vecLerp(a, b, depth / (depth - turn(from, to, b)));
      }),
  );
}

/** The rings, holding the very same point wherever they touch or cross. */
function joinedRings(given: readonly Ring[], neighbours: readonly number[][], gap: number): Ring[] {
  const weld = createWeld(gap);
  const welded = given.map((ring) => [...new Set(ring.map(weld))]);
  const touching = welded.map((ring, place) =>
    ringThrough(
      ring,
      neighbours[place]!.flatMap((other) => welded[other]!),
      gap,
    ),
  );
  return touching.map((ring, place) => {
    const points = neighbours[place]!.flatMap((other) => crossings(ring, touching[other]!));
    return ringThrough(ring, points.map(weld), gap);
  });
}

/** For each ring, the places of its holes, or null if it is a hole. */
type Holes = readonly (readonly number[] | null)[];

/** The edges that have the inside on one side only. Of two that coincide, the first counts. */
function outerEdges(rings: readonly Ring[], holes: Holes, neighbours: readonly number[][]): Edge[] {
  const onward = rings.map((ring) => new Map(ringEdges(ring).map(({ from, to }) => [from, to])));
  return rings.flatMap((ring, place) =>
    ringEdges(ring).filter(({ from, to }) => {
      const middle = vecLerp(from, to, 0.5);
      const isIn = (hole: number): boolean =>
        onward[hole]!.get(from) === to || ringLocate(rings[hole]!, middle) > 0;
      return neighbours[place]!.every((other) => {
        if (onward[other]!.get(to) === from) return false;
        if (onward[other]!.get(from) === to) return place < other;
        return !holes[other] || ringLocate(rings[other]!, middle) < 0 || holes[other].some(isIn);
      });
    }),
  );
}

function edgesClose(edges: readonly Edge[]): boolean {
  const surplus = new Map<Vec, number>();
  for (const { from, to } of edges) {
    surplus.set(from, (surplus.get(from) ?? 0) + 1);
    surplus.set(to, (surplus.get(to) ?? 0) - 1);
  }
  return [...surplus.values()].every((count) => count === 0);
}

function attemptUnion(given: readonly Ring[], holes: Holes, gap: number): Polygon[] | null {
  const neighbours = neighbourLists(given, 2 * gap);
  // A ring that welding has flattened encloses nothing.
  const rings = joinedRings(given, neighbours, gap).map((ring) => (ring.length > 2 ? ring : []));
  const edges = outerEdges(rings, holes, neighbours);
  const regions = edgesClose(edges) ? regionsTrace(edges) : null;
  const islands = regions?.map(({ outline, holes }) => ({ outline, holes }));
  return islands?.every((island) => !shapeProblem({ type: 'polygon', ...island })) ? islands : null;
}

/** About how many pairs of edges `polygonsUnion` would compare. Its time grows with them. */
export function unionWork(polygons: readonly Polygon[]): number {
  const rings = polygons.flatMap(polygonRings);
  const neighbours = neighbourLists(rings, 2 * TOUCHING);
  // Each neighbour may split an edge.
  const edges = rings.map((ring, place) => ring.length + neighbours[place]!.length);
  let work = 0;
  neighbours.forEach((others, place) => {
    for (const other of others) work += edges[place]! * edges[other]!;
  });
  return work;
}

/**
 * A valid polygon for each island that polygons make together, or null if none can be traced.
 * They are wound as by `polygonBoundary`. Those that meet only at a point are separate islands.
 */
export function polygonsUnion(polygons: readonly Polygon[]): Polygon[] | null {
  if (polygons.length === 1) return [...polygons];
  const holes: (number[] | null)[] = [];
  for (const polygon of polygons) {
    const places = polygon.holes.map((_, at) => holes.length + 1 + at);
    holes.push(places, ...places.map(() => null));
  }
  const rings = polygons.flatMap(polygonRings);
  for (const gap of GAPS) {
    const islands = attemptUnion(rings, holes, gap);
    if (islands) return islands;
  }
  return null;
}

/** Of convex, clockwise rings. */
export function convexUnion(rings: readonly Ring[]): Polygon[] | null {
  return polygonsUnion(rings.map((outline) => ({ outline, holes: [] })));
}
