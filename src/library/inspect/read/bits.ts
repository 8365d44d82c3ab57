import { categoryNameProblem } from '../../../filters/registry';
import type { Category, FilterBits } from '../../../filters/types';
import type { GameBody, ReadOptions, Warn } from './game';

/** Stands for a group that is no integer. Matter keeps two bodies apart that share one of those. */
const ODD_GROUP = -0x80000000;

/** As Matter takes them, whatever the game wrote. */
export function readBits({ collisionFilter }: GameBody): FilterBits {
  const { category, mask, group } = collisionFilter;
  return {
    category: category >>> 0,
    mask: mask >>> 0,
    group: group === 0 ? 0 : group | 0 || ODD_GROUP,
  };
}

/** The names of bits. An entry with several bits, such as a mask, names none. */
export function readCategories({ categories = {} }: ReadOptions, warn: Warn): Category[] {
  const named: Category[] = [];
  for (const [name, bits] of Object.entries(categories)) {
    // A TypeScript enum holds its names as values too.
    if (typeof bits !== 'number') continue;
    const bit = 31 - Math.clz32(bits);
    const isFree = !categoryNameProblem(name) && named.every((other) => other.bit !== bit);
    if (isFree && bit >= 0 && 2 ** bit === bits >>> 0) named.push({ name, bit });
    else
      warn('A category needs one bit of its own, and a name that is not a number or "all"', name);
  }
  const hasFirst = named.some(({ name, bit }) => bit === 0 || name === 'default');
  return hasFirst ? named : [{ name: 'default', bit: 0 }, ...named];
}
