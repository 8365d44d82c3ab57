import { turn } from './segment';
import { trackIsClosed, trackLine, trackPoint } from './track';
import type { Segment, Track, Vec } from './types';
import { vecAdd, vecDistance, vecScale, vecSub, vecUnit } from './vec';

/** px. A cut nearer than this to an end, or to another cut, is not made. */
const SHORTEST = 1;
/** px. A cut is shown this far to each side of the track. */
const MARK = 4;
/** A piece takes every third point of the line, which keeps it within 0.1 px of the curve. */
const STRIDE = 3;

/** The places on the curve where a stroke parts it, in order. A closed track needs two. */
function cutPlaces(track: Track, from: Vec, to: Vec): number[] {
  const { points, places } = trackLine(track);
  const closed = trackIsClosed(track);
  const taken = closed ? [] : [points[0]!, points.at(-1)!];
  const found = points.slice(1).flatMap((b, piece) => {
    const a = points[piece]!;
    const [before, after] = [turn(from, to, a), turn(from, to, b)];
    if (before > 0 === after > 0 || turn(a, b, from) * turn(a, b, to) > 0) return [];
    const place =
      places[piece]! + ((places[piece + 1]! - places[piece]!) * before) / (before - after);
    const point = trackPoint(track, place);
    if (taken.some((other) => vecDistance(other, point) < SHORTEST)) return [];
    taken.push(point);
    return place;
  });
  return closed && found.length < 2 ? [] : found;
}

/** A short mark along the stroke wherever it parts the track. */
export function trackCuts(track: Track, from: Vec, to: Vec): Segment[] {
  const half = vecScale(vecUnit(vecSub(to, from)), MARK);
  return cutPlaces(track, from, to).map((place) => {
    const point = trackPoint(track, place);
    return [vecSub(point, half), vecAdd(point, half)];
  });
}

/** On a closed track, `end` may lie in a second lap. */
function trackBetween(track: Track, start: number, end: number, mostPoints: number): Track {
  const { places } = trackLine(track);
  const lap = places.at(-1)!;
  const at = (place: number): Vec => trackPoint(track, place > lap ? place - lap : place);
  const inside = [...places, ...places.slice(1).map((place) => place + lap)].filter(
    (place) => place > start && place < end,
  );
  const wanted = inside.filter((place, index) => Number.isInteger(place) || index % STRIDE === 0);
  const stride = Math.ceil(wanted.length / (mostPoints - 2));
  const middle = wanted.filter((_, index) => index % stride === 0);
  const points = [start, ...(middle.length > 0 ? middle : [(start + end) / 2]), end].map(at);
  // A point that crowds an end would flatten the span beside it.
  for (const [tip, next, beyond] of [
    [0, 1, 2],
    [-1, -2, -3],
  ] as const) {
    const gap = (one: number): number => vecDistance(points.at(one)!, points.at(next)!);
    if (points.length > 3 && gap(tip) < gap(beyond) / 3) points.splice(next, 1);
  }
  return { type: 'track', points };
}

/** Shorter tracks along the same curve, in its coordinates. Empty if the stroke leaves it whole. */
export function trackPieces(track: Track, from: Vec, to: Vec, mostPoints: number): Track[] {
  const cuts = cutPlaces(track, from, to);
  if (cuts.length === 0) return [];
  const lap = trackLine(track).places.at(-1)!;
  const stops = trackIsClosed(track) ? [...cuts, cuts[0]! + lap] : [0, ...cuts, lap];
  return stops.slice(1).map((end, index) => trackBetween(track, stops[index]!, end, mostPoints));
}
