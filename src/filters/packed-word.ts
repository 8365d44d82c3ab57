import { LOW_HALF, bitsOverwrite } from './bits';
import type { FilterBits } from './types';
import { categoryBitsInUse, maskIsOpen } from './usage';

// Rapier and HYTOPIA keep a filter in one word: the category in the high half, the mask in the low.

/**
 * Null if the filter does not fit. A mask whose high half is all ones, as in `all` or `~bullet`,
 * does fit so long as no filter of `among` has a category up there.
 */
export function packWord(filter: FilterBits, among: readonly FilterBits[]): number | null {
  const high = filter.mask >>> 16;
  const maskFits =
    high === 0 || (high === LOW_HALF && among.every(({ category }) => category <= LOW_HALF));
  if (filter.category > LOW_HALF || !maskFits) return null;
  return ((filter.category << 16) | (filter.mask & LOW_HALF)) >>> 0;
}

/**
 * The bits that an edited word gives `filter`. The word does not show the mask's high half, which
 * is kept unless the mask has become a list.
 */
export function unpackWord(
  word: number,
  filter: FilterBits,
  among: readonly FilterBits[],
): Pick<FilterBits, 'category' | 'mask'> {
  const low = word & LOW_HALF;
  const whole = bitsOverwrite(filter.mask, low, LOW_HALF);
  const keepsHigh = whole === filter.mask || maskIsOpen(low, categoryBitsInUse(among));
  // With `>>`, bit 31 would spread over the category's whole high half.
  return { category: word >>> 16, mask: keepsHigh ? whole : low };
}
