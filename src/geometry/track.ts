import simplify from 'simplify-js';
import { memoize } from './memo';
import type { AreaProperties, Ring, Track, Vec } from './types';
import {
  vecAdd,
  vecDistance,
  vecDot,
  vecEquals,
  vecLength,
  vecLerp,
  vecPerp,
  vecScale,
  vecSub,
  vecUnit,
} from './vec';

/** A cubic Bézier curve from one of a track's points to the next. */
export type Span = readonly [from: Vec, Vec, Vec, to: Vec];

/** Straight pieces that stand in for a track's curve. */
export interface TrackLine {
  readonly points: readonly Vec[];
  /** Where each point is on the curve: a span's index, plus the share of that span. */
  readonly places: readonly number[];
  /** px. The pieces stray from the curve by no more than this. */
  readonly slack: number;
}

/**
 * px. What needs an area, such as a mass or a Matter.js body, takes a track to be this thick.
 * On thinner parts Matter finds the wrong points of contact, and a rider soon stops.
 */
const HAIR = 0.5;
/** px. Points nearer than this to the one before count as that one. */
const SAME_POINT = 1e-6;
/** px. The slack of a track's line, and of the parts that are made from it. */
const SLACK = { line: 0.02, parts: 0.25 };
/** A track that would need more pieces than this, beyond one for each span, gets more slack. */
const MOST_PIECES = 3_900;

export function trackIsClosed({ points }: Track): boolean {
  return points.length > 3 && vecDistance(points[0]!, points.at(-1)!) < SAME_POINT;
}

/**
 * The control point from `at` towards `next`. It lies along the circle through the three points, so
 * points on a circle give that circle. It is held to the gap on the other side, or a long span would
 * swing wide of a short one. `share` is what that leaves of it.
 */
function handle(before: Vec, at: Vec, next: Vec): { arm: Vec; share: number } {
  const [behind, ahead] = [vecSub(at, before), vecSub(next, at)];
  const [other, own] = [vecLength(behind), vecLength(ahead)];
  const heading = vecUnit(vecAdd(vecScale(behind, own / other), vecScale(ahead, other / own)));
  const wanted = (2 * own) / (3 + (3 * Math.max(0, vecDot(heading, ahead))) / own);
  const length = Math.min(wanted, other);
  return { arm: vecScale(heading, length), share: length / wanted };
}

/** The arm at an open end mirrors the one that faces it, and straightens as that one is held. */
function endArm(chord: Vec, facing?: ReturnType<typeof handle>): Vec {
  const straight = vecScale(chord, 1 / 3);
  if (!facing) return straight;
  const along = vecUnit(chord);
  const mirrored = vecSub(facing.arm, vecScale(along, 2 * vecDot(facing.arm, along)));
  return vecLerp(straight, mirrored, facing.share);
}

/** Empty if the track has no two different points. */
export const trackSpans = memoize((track: Track): Span[] => {
  const points: Vec[] = [];
  for (const point of track.points) {
    if (points.length === 0 || vecDistance(points.at(-1)!, point) >= SAME_POINT) points.push(point);
  }
  const [first, last] = trackIsClosed(track) ? [points.at(-2), points[1]] : [];
  return points.slice(1).map((to, index) => {
    const [before = first, from, after = last] = [
      points[index - 1],
      points[index]!,
      points[index + 2],
    ];
    const [out, back] = [before && handle(before, from, to), after && handle(after, to, from)];
    return [
      from,
      vecAdd(from, out?.arm ?? endArm(vecSub(to, from), back)),
      vecAdd(to, back?.arm ?? endArm(vecSub(from, to), out)),
      to,
    ];
  });
});

/** The point at one of a line's `places`, or anywhere between. */
export function trackPoint(track: Track, place: number): Vec {
  const spans = trackSpans(track);
  const index = Math.min(Math.floor(place), spans.length - 1);
  const [[a, b, c, d], t] = [spans[index]!, place - index];
  if (t === 1) return d;
  const middle = vecLerp(b, c, t);
  return vecLerp(vecLerp(vecLerp(a, b, t), middle, t), vecLerp(middle, vecLerp(c, d, t), t), t);
}

/** A span in n even pieces strays by no more than this over n². */
function bend([a, b, c, d]: Span): number {
  return 1.5 * Math.max(vecDistance(b, vecLerp(a, c, 0.5)), vecDistance(c, vecLerp(b, d, 0.5)));
}

export const trackLine = memoize((track: Track): TrackLine => {
  const roots = trackSpans(track).map((span) => Math.sqrt(bend(span)));
  const total = roots.reduce((sum, root) => sum + root, 0);
  const rootSlack = Math.max(Math.sqrt(SLACK.line), total / MOST_PIECES);
  const places = [0];
  roots.forEach((root, index) => {
    const pieces = Math.max(1, Math.ceil(root / rootSlack));
    for (let piece = 1; piece <= pieces; piece++) places.push(index + piece / pieces);
  });
  const points = places.map((place) => trackPoint(track, place));
  return { points, places, slack: rootSlack * rootSlack };
});

/**
 * A hair-thin rectangle, clockwise on screen, for each piece of a coarser line. How many there are
 * depends on the curve alone, and not on how many points it was given by.
 */
export function trackParts(track: Track): Ring[] {
  const line = trackLine(track).points.map(([x, y]) => ({ x, y }));
  // A closed track that is smaller than the slack would shrink to a point.
  const slack = Math.min(SLACK.parts, trackProperties(track).area / HAIR / 100);
  const points = simplify(line, slack, true).map(({ x, y }): Vec => [x, y]);
  return points.slice(1).flatMap((to, index) => {
    const from = points[index]!;
    if (vecEquals(from, to)) return [];
    const side = vecScale(vecPerp(vecUnit(vecSub(to, from))), HAIR / 2);
    return [[vecSub(from, side), vecSub(to, side), vecAdd(to, side), vecAdd(from, side)]];
  });
}

/** As of a wire. */
export function trackProperties(track: Track): AreaProperties {
  const { points } = trackLine(track);
  const pieces = points.slice(1).map((to, index) => ({
    length: vecDistance(points[index]!, to),
    middle: vecLerp(points[index]!, to, 0.5),
  }));
  let [total, sum, moment]: [number, Vec, number] = [0, [0, 0], 0];
  for (const { length, middle } of pieces) {
    total += length;
    sum = vecAdd(sum, vecScale(middle, length));
  }
  const centroid = vecScale(sum, 1 / total);
  for (const { length, middle } of pieces) {
    const arm = vecSub(middle, centroid);
    moment += length * (vecDot(arm, arm) + (length * length) / 12);
  }
  return { area: total * HAIR, centroid, moment: moment * HAIR };
}
