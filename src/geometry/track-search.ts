import { boundsGrow, boundsOfPoints, boundsOverlap } from './bounds';
import { memoize } from './memo';
import { segmentDistance, segmentNearest, side } from './segment';
import { trackIsClosed, trackLine, trackPoint, trackSpans } from './track';
import type { Segment, Track, Vec } from './types';
import {
  vecCross,
  vecDistance,
  vecDot,
  vecLength,
  vecLerp,
  vecPerp,
  vecScale,
  vecSub,
} from './vec';

// A piece is one straight part of a track's line, and is named by its index.

/** Where a track's curve comes nearest to a point. */
export interface Foot {
  readonly piece: number;
  readonly distance: number;
  /** Of length 1, from the curve towards the point. */
  readonly normal: Vec;
  /** 1/px. Positive where the curve bends towards the point. */
  readonly curvature: number;
}

const PIECES_PER_BOX = 32;
const NEWTON_STEPS = 2;

const boxesOf = memoize((track: Track) => {
  const { points } = trackLine(track);
  return Array.from({ length: Math.ceil((points.length - 1) / PIECES_PER_BOX) }, (_, box) =>
    boundsOfPoints(points.slice(box * PIECES_PER_BOX, (box + 1) * PIECES_PER_BOX + 1)),
  );
});

function pieceEnds(track: Track, piece: number): Segment {
  const { points } = trackLine(track);
  return [points[piece]!, points[piece + 1]!];
}

function pieceDistance(track: Track, piece: number, point: Vec): number {
  const { points } = trackLine(track);
  return segmentDistance(points[piece]!, points[piece + 1]!, point);
}

/** The next piece in a direction, 1 or -1. Undefined past an open end. */
function neighbour(track: Track, piece: number, way: number): number | undefined {
  const count = trackLine(track).points.length - 1;
  const next = piece + way;
  if (next >= 0 && next < count) return next;
  return trackIsClosed(track) ? (next + count) % count : undefined;
}

/** Goes along the track for as long as that brings it nearer to the point. */
export function walkTowards(track: Track, start: number, point: Vec): number {
  let [piece, least] = [start, pieceDistance(track, start, point)];
  for (const way of [1, -1]) {
    for (let next; (next = neighbour(track, piece, way)) !== undefined; piece = next) {
      const distance = pieceDistance(track, next, point);
      if (distance >= least) break;
      least = distance;
    }
  }
  return piece;
}

/** The nearest piece of each stretch of the track that passes within `reach` px. */
export function nearPieces(track: Track, point: Vec, reach: number): number[] {
  const count = trackLine(track).points.length - 1;
  const around = boundsGrow(boundsOfPoints([point]), reach);
  const found = new Set<number>();
  let last = -2;
  boxesOf(track).forEach((bounds, box) => {
    if (!boundsOverlap(bounds, around)) return;
    const end = Math.min(count, (box + 1) * PIECES_PER_BOX);
    for (let piece = box * PIECES_PER_BOX; piece < end; piece++) {
      if (pieceDistance(track, piece, point) > reach) continue;
      if (piece !== last + 1) found.add(walkTowards(track, piece, point));
      last = piece;
    }
  });
  return [...found];
}

/** The first and second derivatives of the curve. */
function slopesAt(track: Track, place: number): [Vec, Vec] {
  const spans = trackSpans(track);
  const index = Math.min(Math.floor(place), spans.length - 1);
  const [[a, b, c, d], t] = [spans[index]!, place - index];
  const middle = vecSub(c, b);
  const [early, late] = [vecLerp(vecSub(b, a), middle, t), vecLerp(middle, vecSub(d, c), t)];
  return [vecScale(vecLerp(early, late, t), 3), vecScale(vecSub(late, early), 6)];
}

/**
 * On the true curve, at or beside the nearest piece of a stretch. Null past an open end, and where
 * the curve bends so tightly about the point that no one place is nearest.
 */
export function trackFoot(track: Track, piece: number, point: Vec): Foot | null {
  const { places } = trackLine(track);
  const [from, to] = pieceEnds(track, piece);
  const share = vecDistance(from, segmentNearest(from, to, point)) / vecDistance(from, to) || 0;
  const end = places.at(-1)!;
  let place = places[piece]! + share * (places[piece + 1]! - places[piece]!);
  for (let step = 0; ; step++) {
    const away = vecSub(point, trackPoint(track, place));
    const [slope, bend] = slopesAt(track, place);
    const steepness = vecDot(slope, slope) - vecDot(away, bend);
    if (!(steepness > 0.05 * vecDot(slope, slope))) return null;
    if (step === NEWTON_STEPS) {
      const across = vecCross(slope, away) / vecLength(slope);
      const normal = vecScale(vecPerp(slope), Math.sign(across) / vecLength(slope));
      const curvature = vecDot(bend, normal) / vecDot(slope, slope);
      return { piece, distance: Math.abs(across), normal, curvature };
    }
    place += vecDot(away, slope) / steepness;
    if (trackIsClosed(track)) place -= end * Math.floor(place / end);
    if (!(place >= 0 && place <= end)) return null;
  }
}

/** The pieces on both sides of one, for as far as they stay within `reach` px of the point. */
function stretchAround(track: Track, start: number, point: Vec, reach: number): Set<number> {
  const pieces = new Set([start]);
  for (const way of [1, -1]) {
    let next = neighbour(track, start, way);
    while (next !== undefined && !pieces.has(next) && pieceDistance(track, next, point) <= reach) {
      pieces.add(next);
      next = neighbour(track, next, way);
    }
  }
  return pieces;
}

function segmentsMeet([a, b]: Segment, [c, d]: Segment): boolean {
  return (
    boundsOverlap(boundsOfPoints([a, b]), boundsOfPoints([c, d])) &&
    side(a, b, c) * side(a, b, d) <= 0 &&
    side(c, d, a) * side(c, d, b) <= 0
  );
}

/** Whether the stretches of two pieces cross or touch each other within `reach` px of the point. */
export function stretchesMeet(
  track: Track,
  one: number,
  other: number,
  point: Vec,
  reach: number,
): boolean {
  const others = [...stretchAround(track, other, point, reach)];
  return [...stretchAround(track, one, point, reach)].some((piece) => {
    const joined = [piece, neighbour(track, piece, 1), neighbour(track, piece, -1)];
    const ends = pieceEnds(track, piece);
    return others.some((to) => !joined.includes(to) && segmentsMeet(ends, pieceEnds(track, to)));
  });
}
