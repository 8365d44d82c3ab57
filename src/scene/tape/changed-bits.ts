import { sameBits } from '../../filters/rule';
import type { Filter } from '../../filters/types';
import type { TapeFilters } from './filters';
import { castFilters, type Reel } from './reel';
import type { TapeStep } from './types';

/**
 * The tape's filters after a step, given those before it. A viewer's change reaches all the bodies
 * of a filter at once, so the filter has the bits of whichever was defined last.
 */
export function filtersAfter(
  before: readonly Filter[],
  { atHit = [], bodies = [] }: TapeStep,
  filters: TapeFilters,
): readonly Filter[] {
  const { all } = filters;
  let after = before.length < all.length ? all.map((own, at) => before[at] ?? own) : before;
  for (const one of atHit.concat(bodies)) {
    if (after === all && !one.changed) continue;
    const own = filters.of(one);
    const [at, bits] = [all.indexOf(own), one.changed ?? one.bits];
    if (!sameBits(after[at]!, bits)) after = after.with(at, { ...own, ...bits });
  }
  return after;
}

/** With the bits that held in that step. */
export function filtersAt({ cast, steps, first }: Reel, step: number): readonly Filter[] {
  const filters = castFilters(cast);
  return steps
    .slice(0, Math.max(step - first, 0) + 1)
    .reduce<readonly Filter[]>((before, one) => filtersAfter(before, one, filters), filters.all);
}
