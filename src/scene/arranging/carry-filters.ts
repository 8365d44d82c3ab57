import { bitsHave, bitsMoved, bitsUnion, EVERY_BIT } from '../../filters/bits';
import { categoriesName, categoryAt, categoryNamed } from '../../filters/registry';
import type { Category, Filter } from '../../filters/types';
import { categoryBitsInUse, maskIsOpen } from '../../filters/usage';
import { putFilters } from '../edits/categories';
import { isField, type Force } from '../model/forces';
import { freeId } from '../model/ids';
import type { Scene, Settings } from '../model/types';
import type { Edit } from '../run/commands';

type Registry = Pick<Settings, 'categories' | 'filters'> & Partial<Pick<Scene, 'forces'>>;

export interface CarriedFilters {
  readonly edits: Edit[];
  /** What each filter is called in its new scene, by its old name. */
  readonly names: ReadonlyMap<string, string>;
  /** With their masks in the new scene's bits. */
  readonly forces: Force[];
}

/** The bits that a filter or field singles out: what it is, lists, or leaves out of "everything". */
function bitsThatMatter({ filters, forces = [] }: Registry): number {
  const inUse = categoryBitsInUse(filters);
  const masked = [...filters, ...forces.filter(isField)];
  return bitsUnion([inUse, ...masked.map(({ mask }) => (maskIsOpen(mask, inUse) ? ~mask : mask))]);
}

/**
 * A new place for each of the 32 bits, no two the same, so that the carried filters treat each
 * other as before. A name that both scenes know takes the bit that it has in the new one.
 */
function placeBits(
  from: Registry,
  into: Registry,
): { places: number[]; categories: readonly Category[] } {
  const places = new Map<number, number>();
  const isFree = (place: number): boolean => ![...places.values()].includes(place);
  for (const { name, bit } of from.categories) {
    const known = categoryNamed(into.categories, name);
    if (known) places.set(bit, known.bit);
  }

  let { categories } = into;
  const [matter, inUse] = [bitsThatMatter(from), categoryBitsInUse(into.filters)];
  for (const { name, bit } of from.categories) {
    if (places.has(bit) || !bitsHave(matter, bit)) continue;
    const place = [bit, ...EVERY_BIT].find(
      (one) => isFree(one) && !categoryAt(categories, one) && !bitsHave(inUse, one),
    );
    if (place === undefined) {
      throw new Error(`There is no bit left for the category "${name}": the limit is 32.`);
    }
    places.set(bit, place);
    categories = categoriesName(categories, place, name);
  }

  for (const bit of EVERY_BIT) if (!places.has(bit) && isFree(bit)) places.set(bit, bit);
  for (const bit of EVERY_BIT) if (!places.has(bit)) places.set(bit, EVERY_BIT.find(isFree)!);
  return { places: EVERY_BIT.map((bit) => places.get(bit)!), categories };
}

/**
 * Brings filters and fields into another scene, with the names of their bits, and changes none of its own.
 * One whose name stands for other bits there is added under a new name.
 */
export function carryFilters(from: Registry, into: Registry): CarriedFilters {
  const { places, categories } = placeBits(from, into);
  const move = (bits: number): number => bitsMoved(bits, places);
  const taken = new Set(into.filters.map(({ name }) => name));
  const names = new Map<string, string>();
  const added: Filter[] = [];

  for (const filter of from.filters) {
    const [category, mask] = [move(filter.category), move(filter.mask)];
    const alike = into.filters.filter(
      (other) => other.category === category && other.mask === mask && other.group === filter.group,
    );
    // "hero 2" may be there from an earlier paste of this "hero".
    const same =
      alike.find(({ name }) => name === filter.name) ??
      alike.find(({ name }) => name.replace(/ \d+$/, '') === filter.name);
    const name = same?.name ?? freeId(filter.name, taken);
    names.set(filter.name, name);
    if (!same) added.push({ ...filter, name, category, mask });
  }

  const naming: Edit[] =
    categories === into.categories ? [] : [{ type: 'updateSettings', patch: { categories } }];
  const forces = (from.forces ?? []).map((one) =>
    isField(one) ? { ...one, mask: move(one.mask) } : one,
  );
  return { edits: [...naming, ...putFilters(added)], names, forces };
}
