import { ringNext } from './ring';
import type { Ring, Vec } from './types';
import { vecAdd, vecDot, vecLerp, vecPerp, vecScale, vecSub, vecUnit } from './vec';

export interface Overlap {
  /** In the scene, where the shapes meet. */
  readonly point: Vec;
  /** Of length 1, from the first shape towards the second. */
  readonly normal: Vec;
}

function outwardNormal(ring: Ring, index: number): Vec {
  return vecUnit(vecPerp(vecSub(ring[index]!, ringNext(ring, index))));
}

/** The side of `ring` that `other` is furthest outside, or null if that gap reaches `margin`. */
function widestGap(ring: Ring, other: Ring, margin: number): { gap: number; side: number } | null {
  let gap = -Infinity;
  let side = 0;
  for (let i = 0; i < ring.length; i++) {
    const from = ring[i]!;
    const to = ringNext(ring, i);
    const x = to[1] - from[1];
    const y = from[0] - to[0];
    let least = Infinity;
    for (const point of other) {
      least = Math.min(least, (point[0] - from[0]) * x + (point[1] - from[1]) * y);
    }
    least /= Math.sqrt(x * x + y * y);
    if (least >= margin) return null;
    if (least > gap) {
      gap = least;
      side = i;
    }
  }
  return { gap, side };
}

/** What is left of `ring` within `margin` of every side of `window`. */
function clip(ring: Ring, window: Ring, margin: number): Ring {
  let left = ring;
  window.forEach((corner, side) => {
    const normal = outwardNormal(window, side);
    const limit = vecDot(corner, normal) + margin;
    const kept: Vec[] = [];
    left.forEach((point, index) => {
      const next = ringNext(left, index);
      const here = vecDot(point, normal) - limit;
      const there = vecDot(next, normal) - limit;
      if (here <= 0) kept.push(point);
      if (here * there < 0) kept.push(vecLerp(point, next, here / (here - there)));
    });
    left = kept;
  });
  return left;
}

/** Where two convex rings overlap, or come closer than `margin` px. */
export function convexOverlap(a: Ring, b: Ring, margin: number): Overlap | null {
  const ofA = widestGap(a, b, margin);
  const ofB = ofA && widestGap(b, a, margin);
  if (!ofA || !ofB) return null;
  const shared = a.length < b.length ? clip(b, a, margin) : clip(a, b, margin);
  if (shared.length === 0) return null;
  return {
    point: vecScale(shared.reduce(vecAdd), 1 / shared.length),
    normal:
      ofA.gap >= ofB.gap ? outwardNormal(a, ofA.side) : vecScale(outwardNormal(b, ofB.side), -1),
  };
}
