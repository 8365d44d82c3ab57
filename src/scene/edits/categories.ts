import { LOW_HALF, bitValue, bitsHave, bitsUnion, bitsWith } from '../../filters/bits';
import { fixBetween, type Fix } from '../../filters/change';
import { categoriesName } from '../../filters/registry';
import type { Filter } from '../../filters/types';
import { categoryBitsInUse, maskIsOpen, maskWidened } from '../../filters/usage';
import { isField, type Force } from '../model/forces';
import type { Scene, Settings } from '../model/types';
import type { Edit } from '../run/commands';

type Rewrite = (bits: number) => number;

/** All that holds bits. */
export type Masked = Settings & Pick<Scene, 'forces'>;

/** The scene, with the forces that only the running world has: those of pieces and copies. */
export function withLiveForces<T extends Masked>(scene: T, view: Pick<Scene, 'forces'>): T {
  const started = new Set(scene.forces.map(({ id }) => id));
  return {
    ...scene,
    forces: [...scene.forces, ...view.forces.filter(({ id }) => !started.has(id))],
  };
}

export function fieldMaskEdits(forces: readonly Force[], rewrite: Rewrite): Edit[] {
  return forces.filter(isField).flatMap(({ id, mask: old }): Edit[] => {
    const mask = rewrite(old);
    return mask === old ? [] : [{ type: 'updateForce', id, patch: { mask } }];
  });
}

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
export function moveCategoryEdits(settings: Masked, from: number, to: number): Edit[] {
  const swap: Rewrite = (bits) =>
    bitsWith(bitsWith(bits, from, bitsHave(bits, to)), to, bitsHave(bits, from));
  const categories = settings.categories.map(({ name, bit }) => {
    if (bit === from) return { name, bit: to };
    return { name, bit: bit === to ? from : bit };
  });
  const inUse = categoryBitsInUse(settings.filters);
  const meaningful = bitsUnion([inUse, ...settings.categories.map(({ bit }) => bitValue(bit))]);
  const crosses = bitsHave(LOW_HALF, from) !== bitsHave(LOW_HALF, to);
  // Else 0xFFFF would get a hole, which the next new category would fall into.
  const swapMask: Rewrite = (mask) => swap(crosses ? maskWidened(mask, inUse, meaningful) : mask);
  const knife = { ...settings.knife, mask: swapMask(settings.knife.mask) };
  return [
    { type: 'updateSettings', patch: { categories, knife } },
    ...putFilters(rewriteFilters(settings.filters, swap, swapMask).filters),
    ...fieldMaskEdits(settings.forces, swapMask),
  ];
}

/** Makes a mask say nothing about a bit: set in "everything but", and clear in a list. */
export function maskForgetting({ filters }: Settings, bit: number): Rewrite {
  const inUse = categoryBitsInUse(filters);
  return (mask) => bitsWith(mask, bit, maskIsOpen(mask, inUse));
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

/** What goes with `planCategoryRemoval`: the name goes, and the knife and the fields forget the bit. */
export function forgetCategoryEdits(settings: Masked, bit: number): Edit[] {
  const forget = maskForgetting(settings, bit);
  const knife = { ...settings.knife, mask: forget(settings.knife.mask) };
  return [
    ...unnameCategoryEdits(settings, bit),
    { type: 'updateSettings', patch: { knife } },
    ...fieldMaskEdits(settings.forces, forget),
  ];
}
