import { EVERY_BIT, bitValue, bitsHave, bitsMoved, bitsUnion } from '../filters/bits';
import { unusedFilterColor } from '../filters/palette';
import { categoryAt } from '../filters/registry';
import { sameBits } from '../filters/rule';
import type { Category, Filter } from '../filters/types';
import { categoryBitsInUse, maskIsOpen } from '../filters/usage';
import { fieldMaskEdits, putFilters, type Masked } from '../scene/edits/categories';
import type { Edit } from '../scene/run/commands';
import { LIMITS } from '../scene/model/limits';
import type { Settings } from '../scene/model/types';
import { groupFilters, namesInGroup } from './grouping';
import { nameWords } from './identifier';
import { nameStem } from './name-stem';
import { recogniseOwnExport, type OwnExport } from './own-export';
import type { FilterTable, GroupedFilter, NamedFilter, Origin } from './types';
import { KNIFE_QUERY } from './write/vocabulary';

// The pasted bits always stand, because they are the game's. The scene's own make way for them,
// in such a way that the filters which stay behave among themselves as they did.

/** Filters that come with `origins` are a game's, and equal ones among them become one. */
export interface Pasted extends FilterTable {
  readonly origins?: ReadonlyMap<string, readonly Origin[]>;
}

export interface MergeOptions {
  /** The scene is only an example, so a bit that the code has no name for takes none of its names. */
  readonly isExample?: boolean;
}

export interface FilterMerge {
  readonly pasted: GroupedFilter;
  /** As it will be in the scene. */
  readonly filter: Filter;
  /** The scene's filter that it takes the place of. */
  readonly replaces?: Filter;
}

export interface Merge {
  readonly settings: Settings;
  /** In the order of the pasted filters. The knife's query is not among them. */
  readonly filters: readonly FilterMerge[];
  /** What happens to the scene's own categories, a sentence each. */
  readonly notes: readonly string[];
  /** A sentence for each bit that has no name in the code, and so takes the scene's. */
  readonly borrowed: readonly string[];
  /** Takes a value in the scene's bits to what it is afterwards. */
  readonly move: (bits: number) => number;
}

type KeyOf = (name: string) => string | undefined;

const veryName: KeyOf = (name) => name;

/**
 * Pairs each pasted item with at most one of the scene's: the one that it was exported from, else by
 * its very name, else by its stem.
 */
function matchByName<A extends { name: string }, B extends { name: string }>(
  pasted: readonly A[],
  own: readonly B[],
  exportedFrom?: ReadonlyMap<string, string>,
): Map<A, B> {
  const matches = new Map<A, B>();
  const left = new Set(own);
  function matchBy(ownKey: KeyOf, pastedKey = ownKey): void {
    const byKey = new Map([...left].reverse().map((item) => [ownKey(item.name), item]));
    for (const item of pasted) {
      const match = byKey.get(pastedKey(item.name));
      if (match && !matches.has(item) && left.delete(match)) matches.set(item, match);
    }
  }
  matchBy(veryName, (name) => exportedFrom?.get(name));
  matchBy(veryName);
  matchBy(nameStem);
  return matches;
}

function matchCategories(
  pasted: readonly Category[],
  own: readonly Category[],
  exported?: OwnExport,
): Map<Category, Category> {
  const matches = matchByName(pasted, own, exported?.categoryNames);
  // A name with no ASCII in it is exported as BIT_3.
  for (const category of pasted) {
    const holder = category.name === `BIT_${category.bit}` && categoryAt(own, category.bit);
    if (holder && !matches.has(category) && ![...matches.values()].includes(holder))
      matches.set(category, holder);
  }
  return matches;
}

/** The scene keeps its name where the pasted one is only how that name was exported. */
function mergedName(pasted: Category, own: Category | undefined, exported?: OwnExport): string {
  if (!own) return pasted.name;
  if (exported?.categoryNames.get(pasted.name) === own.name) return own.name;
  const words = nameWords(own.name).join('_').toUpperCase();
  const spellings = [`CATEGORY_${words}`, `LAYER_${words}`, `BIT_${pasted.bit}`];
  return spellings.includes(pasted.name) ? own.name : pasted.name;
}

function bitsSpokenFor({ categories, filters }: FilterTable): number {
  const inUse = categoryBitsInUse(filters);
  const listed = filters.map(({ mask }) => (maskIsOpen(mask, inUse) ? 0 : mask));
  return bitsUnion([inUse, ...listed, ...categories.map(({ bit }) => bitValue(bit))]);
}

/** Where each of the scene's 32 bits goes. No two go to one place. */
function placeOwnBits(
  settings: Settings,
  pasted: FilterTable,
  matches: ReadonlyMap<Category, Category>,
  claimed: number,
): number[] {
  const places = new Map([...matches].map(([category, own]) => [own.bit, category.bit]));
  const isOpen = (place: number): boolean => ![...places.values()].includes(place);
  const busy = bitsSpokenFor(settings) | bitsSpokenFor(pasted);
  for (const { name, bit } of settings.categories) {
    // Bit 0 is the default in the game too, whatever the game calls it.
    const mustMove = !isOpen(bit) || (bitsHave(claimed, bit) && !(name === 'default' && bit === 0));
    if (places.has(bit) || !mustMove) continue;
    const place = EVERY_BIT.find((free) => !bitsHave(busy, free) && isOpen(free));
    if (place !== undefined) places.set(bit, place);
  }
  for (const bit of EVERY_BIT) if (!places.has(bit) && isOpen(bit)) places.set(bit, bit);
  for (const bit of EVERY_BIT) if (!places.has(bit)) places.set(bit, EVERY_BIT.find(isOpen)!);
  return EVERY_BIT.map((bit) => places.get(bit)!);
}

function categoryNote(before: Category, after: Category): string[] {
  const { name, bit } = before;
  const moves = `moves from bit ${bit} to bit ${after.bit}`;
  if (after.name === name) return after.bit === bit ? [] : [`${name} ${moves}.`];
  return [`${name} ${after.bit === bit ? '' : `${moves} and `}is renamed ${after.name}.`];
}

function isKnifeQuery({ name }: NamedFilter): boolean {
  return Object.values<string>(KNIFE_QUERY).includes(name);
}

function alone(filter: NamedFilter, { origins }: Pasted): GroupedFilter {
  return { ...filter, names: [filter.name], origins: origins?.get(filter.name) ?? [] };
}

/** Each pasted filter, and the scene's that it replaces. One that the scene names is not grouped. */
function pairFilters(
  pasted: Pasted,
  own: readonly Filter[],
  exported?: OwnExport,
): (readonly [GroupedFilter, Filter | undefined])[] {
  const named = matchByName(pasted.filters, own, exported?.filterNames);
  if (!pasted.origins) return pasted.filters.map((one) => [alone(one, pasted), named.get(one)]);
  const rest = pasted.filters.filter((one) => !named.has(one));
  const groups = new Map(groupFilters(rest, pasted.origins).map((one) => [one.names[0], one]));
  const taken = new Set(named.values());
  // An earlier paste's group, whose members may have changed since.
  const earlier = new Map(
    own.filter((one) => !taken.has(one)).map((one) => [namesInGroup(one.name)[0], one]),
  );
  return pasted.filters.flatMap((one) => {
    const group = named.has(one) ? alone(one, pasted) : groups.get(one.name);
    return group ? [[group, named.get(one) ?? earlier.get(one.name)] as const] : [];
  });
}

/** The scene's names that the code's nameless bits would go by. */
function borrowedNotes(staying: readonly Category[], pasted: FilterTable): string[] {
  const spoken = bitsSpokenFor(pasted);
  return staying
    .filter(({ name, bit }) => bitsHave(spoken, bit) && name !== 'default')
    .map(({ name, bit }) => `The code has no name for bit ${bit}, which is the scene's ${name}.`);
}

/** A merge in which no bit moves. */
export function inPlace(settings: Settings, filters: readonly FilterMerge[] = []): Merge {
  return { settings, filters, notes: [], borrowed: [], move: (bits) => bits };
}

/** The export's bits may be other than the scene's, but they stand for just those. */
function unchanged(settings: Settings, pasted: Pasted, { filterNames }: OwnExport): Merge {
  const filters = [...matchByName(pasted.filters, settings.filters, filterNames)].map(
    ([one, filter]) => ({ pasted: alone(one, pasted), filter, replaces: filter }),
  );
  return inPlace(settings, filters);
}

/** Throws if the scene would have too many filters. */
export function mergeFilters(
  settings: Settings,
  table: Pasted,
  { isExample }: MergeOptions = {},
): Merge {
  const exported = recogniseOwnExport(settings, table);
  const pasted = { ...table, filters: table.filters.filter((one) => !isKnifeQuery(one)) };
  if (exported?.isUnedited) return unchanged(settings, pasted, exported);
  const matches = matchCategories(pasted.categories, settings.categories, exported);
  const claimed = bitsSpokenFor(isExample ? pasted : { ...pasted, filters: [] });
  const places = placeOwnBits(settings, pasted, matches, claimed);
  const move = (bits: number): number => bitsMoved(bits, places);
  const named = pasted.categories.map((category) => ({
    name: mergedName(category, matches.get(category), exported),
    bit: category.bit,
  }));
  const staying = settings.categories
    .map(({ name, bit }) => ({ name, bit: places[bit]! }))
    .filter(({ bit }) => !categoryAt(named, bit));
  const categories = [...named, ...staying].sort((a, b) => a.bit - b.bit);

  const filters = new Map(
    settings.filters.map((own) => [
      own.name,
      { ...own, category: move(own.category), mask: move(own.mask) },
    ]),
  );
  const merges = pairFilters(pasted, settings.filters, exported).map(
    ([one, replaces]): FilterMerge => {
      const color = replaces?.color ?? unusedFilterColor([...filters.values()]);
      const { category, mask, group } = one;
      const filter = { name: replaces?.name ?? one.name, category, mask, group, color };
      filters.set(filter.name, filter);
      return { pasted: one, filter, replaces };
    },
  );
  if (filters.size - 1 > LIMITS.filters) {
    throw new Error(`With this code the scene would pass the limit of ${LIMITS.filters} filters.`);
  }
  const knifeMask = table.filters.find(isKnifeQuery)?.mask ?? move(settings.knife.mask);
  const knife = { ...settings.knife, mask: knifeMask };
  return {
    settings: { ...settings, categories, filters: [...filters.values()], knife },
    filters: merges,
    move,
    borrowed: exported ? [] : borrowedNotes(staying, pasted),
    notes: settings.categories.flatMap((own) =>
      categoryNote(own, categoryAt(categories, places[own.bit]!)!),
    ),
  };
}

/** None if the merge changes nothing. */
export function mergeEdits(before: Masked, { settings: after, move }: Merge): Edit[] {
  const { categories, knife } = after;
  const keepsCategories =
    categories.length === before.categories.length &&
    categories.every(({ name, bit }) => categoryAt(before.categories, bit)?.name === name);
  const old = new Map(before.filters.map((filter) => [filter.name, filter]));
  const changed = after.filters.filter(
    (filter) => !old.has(filter.name) || !sameBits(old.get(filter.name)!, filter),
  );
  const edits = [...putFilters(changed), ...fieldMaskEdits(before.forces, move)];
  if (knife.mask !== before.knife.mask) edits.unshift({ type: 'updateSettings', patch: { knife } });
  if (!keepsCategories) edits.unshift({ type: 'updateSettings', patch: { categories } });
  return edits;
}
