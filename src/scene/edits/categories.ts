import { bitsHave, bitsWith } from '../../filters/bits';
import { fixBetween, type Fix } from '../../filters/change';
import { categoriesName } from '../../filters/registry';
import type { Filter } from '../../filters/types';
import { categoryBitsInUse, maskIsOpen } from '../../filters/usage';
import type { Settings } from '../model/types';
import type { Edit } from '../run/commands';

type Rewrite = (bits: number) => number;

export function putFilters(filters: readonly Filter[]): Edit[] {
  return filters.map((filter) => ({ type: 'putFilter', filter }));
}

function rewriteFilters(filters: readonly Filter[], ofCategory: Rewrite, ofMask: Rewrite): Fix {
  const after = filters.map((filter) => {
    const [category, mask] = [ofCategory(filter.category), ofMask(filter.mask)];
    const same = category === filter.category && mask === filter.mask;
    return same ? filter : { ...filter, category, mask };
  });
  return fixBetween(filters, after);
}

export function nameCategoryEdits(settings: Settings, bit: number, name: string): Edit[] {
  const categories = categoriesName(settings.categories, bit, name);
  return [{ type: 'updateSettings', patch: { categories } }];
}

/** Trades two bits everywhere, names included, so nothing behaves differently. */
export function moveCategoryEdits(settings: Settings, from: number, to: number): Edit[] {
  const swap: Rewrite = (bits) =>
    bitsWith(bitsWith(bits, from, bitsHave(bits, to)), to, bitsHave(bits, from));
  const categories = settings.categories.map(({ name, bit }) => {
    if (bit === from) return { name, bit: to };
    return { name, bit: bit === to ? from : bit };
  });
  const knife = { ...settings.knife, mask: swap(settings.knife.mask) };
  return [
    { type: 'updateSettings', patch: { categories, knife } },
    ...putFilters(rewriteFilters(settings.filters, swap, swap).filters),
  ];
}

/** Makes a mask say nothing about a bit: set in "everything but", and clear in a list. */
function maskForgetting({ filters }: Settings, bit: number): Rewrite {
  const inUse = categoryBitsInUse(filters);
  return (mask) => bitsWith(mask, bit, maskIsOpen(mask, inUse));
}

/** The filters that say something about a bit, by name. */
interface CategoryUsers {
  readonly being: readonly string[];
  /** Their masks list it. One that holds everything does not count. */
  readonly hitting: readonly string[];
  /** Their masks are "everything but", and leave it out. */
  readonly sparing: readonly string[];
}

export function categoryUsers(settings: Settings, bit: number): CategoryUsers {
  const forget = maskForgetting(settings, bit);
  const names = (uses: (filter: Filter) => boolean): string[] =>
    settings.filters.filter(uses).map(({ name }) => name);
  return {
    being: names(({ category }) => bitsHave(category, bit)),
    hitting: names(({ mask }) => forget(mask) < mask),
    sparing: names(({ mask }) => forget(mask) > mask),
  };
}

/** What deleting a category does: the filters that use it, without it, and the pairs that flip. */
export function planCategoryRemoval(settings: Settings, bit: number): Fix {
  const clear: Rewrite = (bits) => bitsWith(bits, bit, false);
  return rewriteFilters(settings.filters, clear, maskForgetting(settings, bit));
}

/** Takes the name away, and leaves every bit as it is. */
export function unnameCategoryEdits(settings: Settings, bit: number): Edit[] {
  const categories = settings.categories.filter((category) => category.bit !== bit);
  return [{ type: 'updateSettings', patch: { categories } }];
}

/** What goes with `planCategoryRemoval`: the name is taken away, and the knife forgets the bit. */
export function forgetCategoryEdits(settings: Settings, bit: number): Edit[] {
  const knife = { ...settings.knife, mask: maskForgetting(settings, bit)(settings.knife.mask) };
  return [...unnameCategoryEdits(settings, bit), { type: 'updateSettings', patch: { knife } }];
}
