import type { Filter } from '../../filters/types';
import { DEFAULT_FILTER } from './defaults';

// Where every body would be the default filter's grey, new ones take these colours in turn. A tint
// is saved as the body's `color`, but gives way once colour has something to say about filters.

/** Part of the scene format. No filter is given one of these. */
const TINTS = ['#f0788c', '#f5b248', '#4fbf94', '#5c9df5', '#a985f2', '#f58c57', '#45bfd6'];

interface Colored {
  readonly color?: string;
}

function isAllGrey(filters: readonly Filter[]): boolean {
  return filters.length === 1 && filters[0]!.color === DEFAULT_FILTER.color;
}

/** The tint that the fewest of `others` have, if tints show under these filters. */
export function nextTint(others: readonly Colored[], filters: readonly Filter[]): Colored {
  if (!isAllGrey(filters)) return {};
  const uses = TINTS.map((tint) => others.filter(({ color }) => color === tint).length);
  return { color: TINTS[uses.indexOf(Math.min(...uses))]! };
}

/** The colour that a person gave it, if any. */
export function chosenColor({ color }: Colored): string | undefined {
  return color !== undefined && TINTS.includes(color) ? undefined : color;
}

/** The colour that it shows in place of its filter's, if any. */
export function ownColor(thing: Colored, filters: readonly Filter[]): string | undefined {
  return isAllGrey(filters) ? thing.color : chosenColor(thing);
}
