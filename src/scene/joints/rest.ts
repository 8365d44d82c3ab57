import type { Segment, Vec } from '../../geometry/types';
import { vecDistance, vecRotate, vecSub } from '../../geometry/vec';
import type { Angles } from './kind';

/** How a stood relative to b when they were joined. It outlives the start, as a rod's length does. */
export interface Rest {
  /** a's angle less b's. */
  readonly restAngle: number;
  /** From anchor B to anchor A, in b's coordinates. */
  readonly restOffset: Vec;
}

/** px. A wrong angle counts as the gap that it opens this far from the anchor. */
const LEVER = 100;

export function restOf([onA, onB]: Segment, [angleA, angleB]: Angles): Rest {
  const [x, y] = vecRotate(vecSub(onA, onB), -angleB);
  // Adding 0 turns −0, which JSON cannot write, into 0.
  return { restAngle: angleA - angleB, restOffset: [x + 0, y + 0] };
}

/** px */
export function turnGap(one: number, other: number): number {
  return LEVER * Math.abs(one - other);
}

/** px */
export function restDistance(one: Rest, other: Rest): number {
  return vecDistance(one.restOffset, other.restOffset) + turnGap(one.restAngle, other.restAngle);
}
