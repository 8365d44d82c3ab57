import { STEPS_PER_SECOND } from '../../scene/model/units';
import type { Span } from './lines';

const SHORTEST_VIEW = 2 * STEPS_PER_SECOND;

export interface TimeInView {
  /** The most steps in view. */
  readonly width: number;
  /** Whether it stays at the start of the run, instead of following the cursor. */
  readonly atStart: boolean;
}

/**
 * The steps to show: all that are sampled if they fit, else a stretch that holds the cursor. It
 * moves only when it must, so that a click on the plot does not shift it.
 */
export function shownSpan(
  [first, last]: Span,
  cursor: number,
  { width, atStart }: TimeInView,
  before: Span,
): Span {
  if (atStart) return [0, width];
  if (last - first <= width) return [first, Math.max(last, first + SHORTEST_VIEW)];
  const holding = Math.min(cursor, Math.max(before[0], cursor - width));
  const from = Math.max(first, Math.min(last - width, holding));
  return [from, from + width];
}

/**
 * The span between two steps, or null if it is empty. An end within `reach` steps of a collision
 * stops short of it, since one sample from its far side would spoil the slope.
 */
export function spanBetween(
  a: number,
  b: number,
  collisions: readonly number[] = [],
  reach = 0,
): Span | null {
  const [from, to] = [Math.min(a, b), Math.max(a, b)];
  if (from === to) return null;
  const inside = collisions.filter((step) => step >= from && step <= to);
  // An impact may take more than the step in which it is marked.
  const after = inside.findLast((step) => step <= from + reach);
  const before = inside.find((step) => step >= to - reach);
  const clear: Span = [
    after === undefined ? from : after + 1,
    before === undefined ? to : before - 1,
  ];
  return clear[0] < clear[1] ? clear : [from, to];
}

/** How much of its spare height each unit's scale has below its lines. Steady lines then lie apart. */
const SHARES_BELOW = [0.5, 0.78, 0.22];

/**
 * Never so narrow that rounding errors in a steady value fill the plot. `place` counts the units,
 * and `perSi` of this one make its SI unit.
 */
export function valueRange(
  min: number | null,
  max: number | null,
  place: number,
  perSi = 1,
): [number, number] {
  if (min === null || max === null) return [-1, 1];
  const margin = 0.08 * (max - min);
  const least = Math.max(0.2 * Math.abs(min), 0.2 * Math.abs(max), 0.01 * perSi);
  const spare = Math.max(0, least - (max - min) - 2 * margin);
  const below = spare * SHARES_BELOW[place % SHARES_BELOW.length]!;
  return [min - margin - below, max + margin + spare - below];
}

/** Holds these values, and 0 too unless that would squeeze them into a corner. */
export function pointsRange(values: readonly number[]): [number, number] {
  if (values.length === 0) return [0, 1];
  const [min, max] = [Math.min(...values), Math.max(...values)];
  const size = Math.max(-min, max);
  if (size === 0) return [-1, 1];
  const apart = (max - min) / size;
  // Values that hardly differ are meant to look level.
  const [low, high] =
    apart > 0.01 && apart < 0.2 ? [min, max] : [Math.min(0, min), Math.max(0, max)];
  const margin = 0.1 * (high - low);
  return [low && low - margin, high && high + margin];
}
