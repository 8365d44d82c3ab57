import type { Ring, Vec } from '../../../geometry/types';
import { vecCompare, vecCross, vecDot, vecSub } from '../../../geometry/vec';

// The geometry folder does these exactly, at a cost in code that the recorder's 15 kB cannot bear.

/** Integrals over an area of 1, x, y and x² + y². Those of several parts add up. */
export type Sums = [area: number, x: number, y: number, second: number];

/** Of either winding. */
export function ringSums(ring: Ring): Sums {
  let [area, x, y, second] = [0, 0, 0, 0];
  ring.forEach((b, at) => {
    const a = ring.at(at - 1)!;
    const cross = vecCross(a, b);
    area += cross / 2;
    x += (cross * (a[0] + b[0])) / 6;
    y += (cross * (a[1] + b[1])) / 6;
    second += (cross * (vecDot(a, a) + vecDot(a, b) + vecDot(b, b))) / 12;
  });
  return area < 0 ? [-area, -x, -y, -second] : [area, x, y, second];
}

/** px². A flatter corner may be rounding. */
const LEAST_TURN = 1e-7;

function hullSide(points: Ring): Vec[] {
  const side: Vec[] = [];
  const turnTo = (point: Vec): number =>
    vecCross(vecSub(side.at(-1)!, side.at(-2)!), vecSub(point, side.at(-1)!));
  for (const point of points) {
    while (side.length > 1 && turnTo(point) < LEAST_TURN) side.pop();
    side.push(point);
  }
  return side.slice(1);
}

export function roughHull(points: Ring): Ring {
  const sorted = [...points].sort(vecCompare);
  return [...hullSide(sorted), ...hullSide(sorted.reverse())];
}

/** Whether the ring goes once round its own middle and never doubles back, and so is untangled. */
export function isStar(ring: Ring): boolean {
  const [area, x, y] = ringSums(ring);
  const spokes = ring.map((point) => vecSub(point, [x / area, y / area]));
  const turns = spokes.map((b, at) => {
    const a = spokes.at(at - 1)!;
    return vecCompare(a, b) ? Math.atan2(vecCross(a, b), vecDot(a, b)) : 0;
  });
  const total = turns.reduce((sum, turn) => sum + turn);
  return Math.abs(total) < 7 && turns.every((turn) => turn === 0 || turn * total > 1e-9);
}
