import type { Vec } from '../../geometry/types';
import { vecDistance, vecLerp } from '../../geometry/vec';
import { simplified } from './pen';

/** CSS px. A stroke is taken at even steps, and rounded off until a hand's wobble is gone. */
const STEP = 6;
const ROUNDINGS = 6;
/** CSS px. How far the stroke may stray from straight lines between the points that are kept. */
const TOLERANCE = 4;

function evenly(stroke: readonly Vec[], step: number): Vec[] {
  const points = [stroke[0]!];
  for (const next of stroke) {
    for (let left; (left = vecDistance(points.at(-1)!, next)) >= step;) {
      points.push(vecLerp(points.at(-1)!, next, step / left));
    }
  }
  return [...points, stroke.at(-1)!];
}

function rounded(points: readonly Vec[]): Vec[] {
  return points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return before && after ? vecLerp(point, vecLerp(before, after, 0.5), 0.5) : point;
  });
}

/** A few points for a smooth curve along a stroke by hand. */
export function fitStroke(stroke: readonly Vec[], pixel: number): Vec[] {
  let points = evenly(stroke, STEP * pixel);
  for (let pass = 0; pass < ROUNDINGS; pass++) points = rounded(points);
  return simplified(points, TOLERANCE * pixel);
}
