import type { FilterBits } from './types';

export const ALL_BITS = 0xffffffff;

export const FILTER_FIELDS = ['category', 'mask', 'group'] as const;

export function filtersCollide(a: FilterBits, b: FilterBits): boolean {
  if (a.group === b.group && a.group !== 0) return a.group > 0;
  // `!== 0`, not `> 0`: with bit 31 set, the AND is negative.
  return (a.mask & b.category) !== 0 && (b.mask & a.category) !== 0;
}

export function sameBits(a: FilterBits, b: FilterBits): boolean {
  return a.category === b.category && a.mask === b.mask && a.group === b.group;
}

/** Equal for filters with the same bits. */
export function bitsKey({ category, mask, group }: FilterBits): string {
  return `${category} ${mask} ${group}`;
}
