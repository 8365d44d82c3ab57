import { EVERY_BIT, bitValue, bitsHave, bitsList, bitsUnion } from '../../filters/bits';
import { categoryAt } from '../../filters/registry';
import { filtersCollide } from '../../filters/rule';
import { categoryBitsInUse, maskIsOpen } from '../../filters/usage';
import { HYTOPIA_GROUPS, hytopiaGroupIsCustom } from '../hytopia-groups';
import { nameStem } from '../name-stem';
import { TARGETS, targetAllBits, type Target, type TargetName } from '../targets';
import type { FilterTable, NamedFilter } from '../types';

/** One way to give out bits. The filters keep their order from layout to layout. */
export interface Layout extends FilterTable {
  readonly knifeMask: number;
}

/** The bits that a target lets a game use as it likes. */
export function freeBits(name: TargetName): number[] {
  const bits = EVERY_BIT.slice(0, TARGETS[name].bits);
  if (name !== 'hytopia') return bits;
  return bits.filter((bit) => hytopiaGroupIsCustom(HYTOPIA_GROUPS.current[bit]!));
}

/** The bit that the target itself has for a category of this name, if any. */
function builtInBit(name: TargetName, layout: Layout, bit: number): number | undefined {
  const category = categoryAt(layout.categories, bit);
  if (name !== 'hytopia' || !category) return undefined;
  const stem = nameStem(category.name);
  const found = HYTOPIA_GROUPS.current.findIndex((group) => nameStem(group) === stem);
  return found < 0 ? undefined : found;
}

/** The bits that need a place: those that filters are, and the built-in ones that masks name. */
function bitsToPlace(source: Layout, name: TargetName): number[] {
  const inUse = categoryBitsInUse(source.filters);
  return EVERY_BIT.filter(
    (bit) => bitsHave(inUse, bit) || builtInBit(name, source, bit) !== undefined,
  );
}

/** The user's own bits, or null if the target lacks one or has it for something else. */
export function ownLayout(source: Layout, name: TargetName): Layout | null {
  const all = targetAllBits(TARGETS[name]);
  const free = freeBits(name);
  const mayStay = (bit: number): boolean => {
    const builtIn = builtInBit(name, source, bit);
    return builtIn === undefined ? free.includes(bit) : builtIn === bit;
  };
  const inUse = categoryBitsInUse(source.filters);
  const lists = source.filters.filter(({ mask }) => !maskIsOpen(mask, inUse));
  const listed = bitsUnion(lists.map(({ mask }) => mask & all));
  const named = bitsUnion(source.categories.map(({ bit }) => bitValue(bit)));
  if (!bitsList(inUse | (listed & named)).every(mayStay)) return null;
  return {
    categories: source.categories.filter(({ bit }) => mayStay(bit)),
    filters: source.filters.map((filter) => ({ ...filter, mask: (filter.mask & all) >>> 0 })),
    knifeMask: (source.knifeMask & all) >>> 0,
  };
}

/** Where each bit goes, or undefined for those that find no room. */
function packingPlaces(source: Layout, name: TargetName): Map<number, number | undefined> {
  const bits = bitsToPlace(source, name);
  const places = new Map<number, number | undefined>();
  const isTaken = (place: number): boolean => [...places.values()].includes(place);
  for (const bit of bits) {
    const builtIn = builtInBit(name, source, bit);
    if (builtIn !== undefined && !isTaken(builtIn)) places.set(bit, builtIn);
  }
  const free = freeBits(name).filter((place) => !isTaken(place));
  // Code from HYTOPIA has given out its custom groups already, and they should not be shuffled.
  const staying = name === 'hytopia' ? free.filter((bit) => bits.includes(bit)) : [];
  for (const bit of staying) if (!places.has(bit)) places.set(bit, bit);
  const left = free.filter((place) => !isTaken(place));
  for (const bit of bits) if (!places.has(bit)) places.set(bit, left.shift());
  return places;
}

/** How many of the target's free bits `packedLayout` takes. */
export function packedBitCount(source: Layout, name: TargetName): number {
  const free = freeBits(name);
  const places = [...packingPlaces(source, name).values()];
  return places.filter((place) => place === undefined || free.includes(place)).length;
}

/** The bits in use, moved to the lowest that the target has. Null if there are too many. */
export function packedLayout(source: Layout, name: TargetName): Layout | null {
  const places = packingPlaces(source, name);
  if ([...places.values()].includes(undefined)) return null;
  const move = (bits: number): number =>
    bitsUnion([...places].map(([bit, place]) => (bitsHave(bits, bit) ? bitValue(place!) : 0)));
  const inUse = categoryBitsInUse(source.filters);
  const spare = targetAllBits(TARGETS[name]) & ~move(-1);
  const moveMask = (mask: number): number =>
    bitsUnion([move(mask), maskIsOpen(mask, inUse) ? spare : 0]);
  return {
    categories: source.categories
      .filter(({ bit }) => places.has(bit))
      .map((category) => ({ ...category, bit: places.get(category.bit)! })),
    filters: source.filters.map((filter) => ({
      ...filter,
      category: move(filter.category),
      mask: moveMask(filter.mask),
    })),
    knifeMask: moveMask(source.knifeMask),
  };
}

/** Keeps the categories, and gives each mask just those bits whose every holder it collides with. */
export function layoutWithExactMasks(layout: Layout, source: Layout): Layout {
  const inUse = categoryBitsInUse(layout.filters);
  const filters = layout.filters.map((filter, a) => {
    const missed = layout.filters.filter(
      (_, b) => !filtersCollide(source.filters[a]!, source.filters[b]!),
    );
    // A bit that no filter here has may be in use in the rest of the game.
    const mask = (inUse & ~categoryBitsInUse(missed)) | (filter.mask & ~inUse);
    return { ...filter, mask: mask >>> 0, group: 0 };
  });
  return { ...layout, filters };
}

function knifeCuts({ knifeMask }: Layout, filter: NamedFilter): boolean {
  return (knifeMask & filter.category) !== 0;
}

/** The filters that hit anything, sorted into those that nothing can tell apart. */
export function distinctBehaviours(source: Layout, target: Target): NamedFilter[][] {
  const behaviours = new Map<string, NamedFilter[]>();
  for (const filter of source.filters) {
    const row = source.filters.map((other) => Number(filtersCollide(filter, other))).join('');
    if (!row.includes('1')) continue;
    const key = target.query && knifeCuts(source, filter) ? `${row} cut` : row;
    behaviours.set(key, [...(behaviours.get(key) ?? []), filter]);
  }
  return [...behaviours.values()];
}

/** One bit for each behaviour, and a mask of those that it hits. Null if there are too many. */
export function behaviourLayout(source: Layout, name: TargetName): Layout | null {
  const behaviours = distinctBehaviours(source, TARGETS[name]);
  const free = freeBits(name);
  if (behaviours.length > free.length) return null;
  const bitsWhere = (test: (alike: NamedFilter[]) => boolean): number =>
    bitsUnion(behaviours.map((alike, i) => (test(alike) ? bitValue(free[i]!) : 0)));
  return {
    categories: behaviours.map((alike, i) => ({ name: alike[0]!.name, bit: free[i]! })),
    filters: source.filters.map((filter) => ({
      name: filter.name,
      category: bitsWhere((alike) => alike.includes(filter)),
      mask: bitsWhere((alike) => filtersCollide(filter, alike[0]!)),
      group: 0,
    })),
    knifeMask: bitsWhere((alike) => knifeCuts(source, alike[0]!)),
  };
}
