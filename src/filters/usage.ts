import { LOW_HALF, bitsList, bitsUnion } from './bits';
import { ALL_BITS } from './rule';
import type { FilterBits } from './types';

/** Every bit that some filter has in its category. */
export function categoryBitsInUse(filters: readonly FilterBits[]): number {
  return bitsUnion(filters.map(({ category }) => category));
}

function holdsMostOf(mask: number, bits: number): boolean {
  return 2 * bitsList(mask & bits).length > bitsList(bits).length;
}

function isOpenWithin(word: number, mask: number, inUse: number): boolean {
  const full = (mask & word) >>> 0 === word;
  return full || (holdsMostOf(mask, word) && holdsMostOf(mask, word & ~inUse));
}

/**
 * Whether a mask says "everything", or "everything but", so that its set bits were not chosen one
 * by one. The sign is that it holds most bits, and most of those that no filter is.
 * Engines with 16 bits write everything as 0xFFFF, so that width counts too.
 */
export function maskIsOpen(mask: number, inUse: number): boolean {
  return isOpenWithin(ALL_BITS, mask, inUse) || isOpenWithin(LOW_HALF, mask, inUse);
}

/** Makes a 16-bit "everything" a 32-bit one, by setting the high bits that are not `meaningful`. */
export function maskWidened(mask: number, inUse: number, meaningful: number): number {
  const narrow = maskIsOpen(mask, inUse) && !isOpenWithin(ALL_BITS, mask, inUse);
  return narrow ? (mask | ~(LOW_HALF | meaningful)) >>> 0 : mask;
}
