import { memoize } from '../geometry/memo';
import { bitsList } from './bits';
import { filtersCollide } from './rule';
import type { Category, Filter } from './types';
import { bitsWords } from './wording';

/** Two filters by name, and whether they collide once a change is made. */
export interface PairOutcome {
  readonly a: string;
  readonly b: string;
  readonly collide: boolean;
}

export type Pair = Pick<PairOutcome, 'a' | 'b'>;

/** A change to some filters, with its consequences worked out. */
export interface Fix {
  /** The new form of each filter that changes. */
  readonly filters: readonly Filter[];
  /** Every pair that it flips, apart from the one that it is for. */
  readonly others: readonly PairOutcome[];
  /** The pair that it is for, if any. */
  readonly purpose?: Pair;
}

export function samePair(one: Pair, other: Pair): boolean {
  return (one.a === other.a && one.b === other.b) || (one.a === other.b && one.b === other.a);
}

/** The same for either order. */
export function pairKey({ a, b }: Pair): string {
  return JSON.stringify(a < b ? [a, b] : [b, a]);
}

export class UnknownFilterError extends Error {
  readonly filter: string;

  constructor(filter: string) {
    super(`No filter is named "${filter}".`);
    this.filter = filter;
  }
}

export const filtersByName = memoize(
  (filters: readonly Filter[]) => new Map(filters.map((filter) => [filter.name, filter])),
);

export function filterNamed(filters: readonly Filter[], name: string): Filter {
  const filter = filters.find((candidate) => candidate.name === name);
  if (!filter) throw new UnknownFilterError(name);
  return filter;
}

/** Each pair once, and each filter with itself. */
export function filterPairs(filters: readonly Filter[]): (readonly [Filter, Filter])[] {
  return filters.flatMap((a, index) => filters.slice(index).map((b) => [a, b] as const));
}

export function filtersWith(filters: readonly Filter[], changed: readonly Filter[]): Filter[] {
  const byName = new Map(changed.map((filter) => [filter.name, filter]));
  return filters.map((filter) => byName.get(filter.name) ?? filter);
}

/** The pairs that differ between two forms of one list of filters. */
function flippedPairs(before: readonly Filter[], after: readonly Filter[]): PairOutcome[] {
  const flipped: PairOutcome[] = [];
  after.forEach((a, i) => {
    if (a === before[i]) return;
    after.forEach((b, j) => {
      const counted = j < i && b !== before[j];
      const collide = filtersCollide(a, b);
      if (!counted && collide !== filtersCollide(before[i]!, before[j]!)) {
        flipped.push({ a: a.name, b: b.name, collide });
      }
    });
  });
  return flipped;
}

/** `after` is `before` with some filters replaced. `purpose` is the pair that the change is for. */
export function fixBetween(
  before: readonly Filter[],
  after: readonly Filter[],
  purpose?: Pair,
): Fix {
  return {
    filters: after.filter((filter, index) => filter !== before[index]),
    others: flippedPairs(before, after).filter((pair) => !purpose || !samePair(pair, purpose)),
    purpose,
  };
}

/** How many bits and groups a fix changes. */
export function fixSize(fix: Fix, before: readonly Filter[]): number {
  return fix.filters.reduce((size, { name, category, mask, group }) => {
    const old = filterNamed(before, name);
    const bits = bitsList(old.category ^ category).length + bitsList(old.mask ^ mask).length;
    return size + bits + (old.group === group ? 0 : 1);
  }, 0);
}

/** The same change of bits and groups, made to filters that may have moved on since `before`. */
export function fixCarriedOver(
  fix: Fix,
  before: readonly Filter[],
  current: readonly Filter[],
): Filter[] {
  return fix.filters.map((planned) => {
    const [old, now] = [filterNamed(before, planned.name), filterNamed(current, planned.name)];
    const carried = (field: 'category' | 'mask'): number => {
      const changed = old[field] ^ planned[field];
      return ((now[field] & ~changed) | (planned[field] & changed)) >>> 0;
    };
    const group = planned.group === old.group ? now.group : planned.group;
    return { ...now, category: carried('category'), mask: carried('mask'), group };
  });
}

/** Such as "Add player to enemy's mask." */
export function fixSentence(
  fix: Fix,
  before: readonly Filter[],
  categories: readonly Category[],
): string {
  const steps = fix.filters.flatMap((filter) => {
    const old = filterNamed(before, filter.name);
    const bitSteps = (['category', 'mask'] as const).flatMap((field) => {
      const removed = bitsWords(old[field] & ~filter[field], categories);
      const added = bitsWords(filter[field] & ~old[field], categories);
      const place = `${filter.name}'s ${field}`;
      if (removed && added) {
        return `change ${place} from ${old[field]} to ${filter[field]} (${bitsWords(filter[field], categories)})`;
      }
      return [removed && `remove ${removed} from ${place}`, added && `add ${added} to ${place}`];
    });
    const leaves = old.group === filter.group ? '' : `take ${old.name} out of group ${old.group}`;
    return [leaves, ...bitSteps].filter(Boolean);
  });
  return `${steps.join(', and ').replace(/^./, (first) => first.toUpperCase())}.`;
}
