import { EndType, inflatePaths, JoinType } from 'clipper2-ts';
import type { Ring, Vec } from './types';
import { vecDistance, vecDot, vecEquals, vecLerp, vecSub, vecUnit } from './vec';

// Clipper is large: load this file with import().

/** Points joined by straight segments. If it is closed, the last joins the first. */
export interface Line {
  readonly points: readonly Vec[];
  readonly closed: boolean;
}

export interface Pen {
  readonly width: number;
  readonly cap: 'butt' | 'round' | 'square';
  readonly join: 'miter' | 'round' | 'bevel';
  /** In widths. A longer mitre is bevelled. */
  readonly miterLimit: number;
  /** Radians that a round cap or join may turn along one side. */
  readonly turn: number;
}

/** A part of a line that Clipper widens in one call. */
interface Stretch {
  readonly points: Vec[];
  join: Pen['join'];
}

const CAPS = { butt: EndType.Butt, round: EndType.Round, square: EndType.Square };
const JOINS = { miter: JoinType.Miter, round: JoinType.Round, bevel: JoinType.Bevel };

/** Points in a stretch. Clipper's time grows with the square of those within a pen's width. */
const LONGEST = 32;

/** The most of Clipper's grid cells from the origin to a point. */
const GRID_REACH = 1e14;

function widened({ points, join }: Stretch, end: EndType, pen: Pen): Ring[] {
  const reach = Math.max(...points.flat().map(Math.abs));
  // A power of ten keeps round numbers exact.
  const grid = 10 ** Math.floor(Math.log10(Math.min(1e6 / pen.width, GRID_REACH / reach)));
  const path = points.map(([x, y]) => ({ x: Math.round(x * grid), y: Math.round(y * grid) }));
  const radius = (pen.width / 2) * grid;
  const sag = radius * (1 - Math.cos(pen.turn / 2));
  return inflatePaths([path], radius, JOINS[join], end, pen.miterLimit, sag).map((ring) =>
    ring.map(({ x, y }) => [x / grid, y / grid]),
  );
}

/** The join at `b`. Where a mitre is too long Clipper would square it, but SVG bevels it. */
function joinAt(a: Vec, b: Vec, c: Vec, { join, miterLimit }: Pen): Pen['join'] {
  const cosine = vecDot(vecUnit(vecSub(b, a)), vecUnit(vecSub(c, b)));
  return join === 'miter' && miterLimit * miterLimit * (1 + cosine) < 2 ? 'bevel' : join;
}

/** Neighbours share a segment, so that every corner lies within one of them. */
function stretchesOf(points: readonly Vec[], pen: Pen): Stretch[] {
  const stretches: Stretch[] = [{ points: points.slice(0, 2), join: pen.join }];
  points.slice(2).forEach((c, index) => {
    const [a, b, last] = [points[index]!, points[index + 1]!, stretches.at(-1)!];
    const join = joinAt(a, b, c, pen);
    if (index === 0) last.join = join;
    if (join === last.join && last.points.length < LONGEST) last.points.push(c);
    else stretches.push({ points: [a, b, c], join });
  });
  return stretches;
}

/** Just enough of a line's end to give its cap a direction. */
function tip(end: Vec, next: Vec, { width, join }: Pen): Stretch {
  const share = Math.min(1, width / 100 / vecDistance(end, next));
  return { points: [end, vecLerp(end, next, share)], join };
}

/** Rings whose nonzero fill is the stroke. There may be any number, so they come one at a time. */
export function* strokeRings({ points: given, closed }: Line, pen: Pen): Generator<Ring> {
  const path = closed ? [...given, given[0]!] : given;
  const points = path.filter((point, index) => index === 0 || !vecEquals(point, path[index - 1]!));
  if (points.length === 1 && pen.cap === 'butt') return;
  const isLoop = closed && points.length > 1;
  const stretches = stretchesOf(isLoop ? [...points, points[1]!] : points, pen);
  if (stretches.length === 1 && !isLoop) return yield* widened(stretches[0]!, CAPS[pen.cap], pen);
  for (const stretch of stretches) yield* widened(stretch, EndType.Butt, pen);
  if (isLoop || pen.cap === 'butt') return;
  yield* widened(tip(points[0]!, points[1]!, pen), CAPS[pen.cap], pen);
  yield* widened(tip(points.at(-1)!, points.at(-2)!, pen), CAPS[pen.cap], pen);
}
