import { LIMITS } from '../../scene/model/limits';
import { countText } from '../../scene/schema/wording';

/** What one reading may spend, so that any file is read or refused within seconds. */
const COSTS = {
  /** A few lines of nested `use` can stand for billions of shapes. */
  elements: [200_000, `too many elements: a scene holds ${countText(LIMITS.bodies)} bodies`],
  points: [
    2 * LIMITS.scenePoints,
    `too many points: a scene holds ${countText(LIMITS.scenePoints)}`,
  ],
  /** Points along them, and both ends of each dash. */
  strokes: [50_000, 'too many points in its strokes: the limit is 50,000'],
  /** Each use of one. A few masks that use each other can stand for billions too. */
  masks: [2_000, 'too many masks: the limit is 2,000'],
  /** Points of one shape that are held against another, to hide, clip or mask it. */
  comparisons: [3_000_000, 'too many overlapping shapes'],
} as const;

type Cost = keyof typeof COSTS;

export function overspent(cost: Cost): Error {
  return new Error(`The SVG has ${COSTS[cost][1]}.`);
}

export class Budget {
  readonly #spent: Record<Cost, number> = {
    elements: 0,
    points: 0,
    strokes: 0,
    masks: 0,
    comparisons: 0,
  };

  spend(cost: Cost, amount: number): void {
    this.#spent[cost] += amount;
    if (this.#spent[cost] > COSTS[cost][0]) throw overspent(cost);
  }
}
