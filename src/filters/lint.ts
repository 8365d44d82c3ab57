import { memoize } from '../geometry/memo';
import { bitValue, bitsList, bitsWith } from './bits';
import { filterPairs, filtersWith, fixBetween, type Fix, type Pair } from './change';
import { countedBit, withoutCountingSlip } from './counting-slip';
import { expectationFor } from './expectations';
import { explainFilters, explainMasks } from './explain';
import { ownCategoryBit, planFlip, type FilterSet } from './flip';
import { categoryAt, categoryNamed } from './registry';
import type { Expectation, Filter } from './types';
import { categoryBitsInUse, maskIsOpen } from './usage';
import { bitsWords, outcomeWords, pairWords } from './wording';

export type LintRule =
  | 'one-sided-mask'
  | 'zero-category'
  | 'falls-through'
  | 'unused-mask-bit'
  | 'group-overrides-masks'
  | 'multi-bit-category';

export interface Finding {
  readonly rule: LintRule;
  /** A hint is often what was meant. */
  readonly level: 'warning' | 'hint';
  /** The filters that it is about, then any bodies and emitters. */
  readonly names: readonly string[];
  readonly text: string;
  /** The pair that its fix flips, where it is about one. */
  readonly pair?: Pair;
  /** Planned on demand, since there can be a finding for every pair. */
  readonly planFix?: () => Fix;
}

export interface PinnedFilterSet extends FilterSet {
  readonly expectations: readonly Expectation[];
}

function replacing({ filters }: FilterSet, filter: Filter): () => Fix {
  return () => fixBetween(filters, filtersWith(filters, [filter]));
}

function aboutPair(
  set: FilterSet,
  a: Filter,
  b: Filter,
): Pick<Finding, 'names' | 'pair' | 'planFix'> {
  const pair = { a: a.name, b: b.name };
  return { names: a === b ? [a.name] : [a.name, b.name], pair, planFix: () => planFlip(set, pair) };
}

function oneSidedMask(
  set: FilterSet,
  a: Filter,
  b: Filter,
  open: ReadonlySet<Filter>,
): Finding | undefined {
  const { reason } = explainFilters(a, b);
  if (reason !== 'mask-a' && reason !== 'mask-b') return undefined;
  const [willing, refusing] = reason === 'mask-b' ? [a, b] : [b, a];
  // With no category, the fault is not in the other's mask, and it has a finding of its own.
  if (open.has(willing) || willing.category === 0) return undefined;
  const text = `${willing.name} hits ${refusing.name}, but ${refusing.name} does not hit ${willing.name}, so they pass through each other.`;
  return { rule: 'one-sided-mask', level: 'warning', text, ...aboutPair(set, willing, refusing) };
}

function groupOverride(
  set: FilterSet,
  a: Filter,
  b: Filter,
  open: ReadonlySet<Filter>,
): Finding | undefined {
  // Parting its members is all that a negative group is for, as in a ragdoll or a chain.
  if (!explainFilters(a, b).collides || explainMasks(a, b).collides) return undefined;
  const text = `Group ${a.group} makes ${pairWords(a.name, b.name)} ${outcomeWords(true)}, although the masks say that they should not.`;
  // With masks of "everything but", the group is likely to be the meant exception.
  const level = open.has(a) && open.has(b) ? 'hint' : 'warning';
  return { rule: 'group-overrides-masks', level, text, ...aboutPair(set, a, b) };
}

function zeroCategory(set: FilterSet, filter: Filter): Finding[] {
  if (filter.category !== 0) return [];
  const category = bitValue(ownCategoryBit(set, filter.name));
  return [
    {
      rule: 'zero-category',
      level: 'warning',
      names: [filter.name],
      text: `${filter.name} has a category of 0, so no mask can include it.`,
      planFix: replacing(set, { ...filter, category }),
    },
  ];
}

/** The filter that was probably meant to be one of these bits, with that put right. */
function meantToBe(set: FilterSet, bits: number, inUse: number): Filter | undefined {
  for (const bit of bitsList(bits)) {
    const name = categoryAt(set.categories, bit)?.name;
    const namesake = set.filters.find((filter) => filter.name === name);
    if (!namesake) continue;
    const kept = countedBit(namesake, set.categories, inUse) === bit ? 0 : namesake.category;
    return { ...namesake, category: bitsWith(kept, bit, true) };
  }
  return undefined;
}

function unusedMaskBits(set: FilterSet, filter: Filter, inUse: number): Finding[] {
  const unused = (filter.mask & ~inUse) >>> 0;
  if (unused === 0) return [];
  const trimmed = { ...filter, mask: (filter.mask & inUse) >>> 0 };
  return [
    {
      rule: 'unused-mask-bit',
      level: 'warning',
      names: [filter.name],
      text: `${filter.name}'s mask includes ${bitsWords(unused, set.categories)}, which no filter has as a category.`,
      planFix: replacing(set, meantToBe(set, unused, inUse) ?? trimmed),
    },
  ];
}

function multiBitCategory(set: FilterSet, filter: Filter, inUse: number): Finding[] {
  const { name, category } = filter;
  if (bitsList(category).length < 2) return [];
  const counted = countedBit(filter, set.categories, inUse);
  const advice =
    counted === undefined
      ? ''
      : ` For a bit of its own, write ${bitValue(counted)}, not ${category}.`;
  const meant = counted ?? categoryNamed(set.categories, name)?.bit;
  return [
    {
      rule: 'multi-bit-category',
      level: 'hint',
      names: [name],
      text: `${name}'s category is several bits, so it counts as ${bitsWords(category, set.categories)} at once.${advice}`,
      planFix:
        meant === undefined ? undefined : replacing(set, { ...filter, category: bitValue(meant) }),
    },
  ];
}

/** A pair that is pinned the way that it behaves is meant to be so. */
export function isIntended({ expectations }: PinnedFilterSet, a: Filter, b: Filter): boolean {
  const pin = expectationFor(expectations, { a: a.name, b: b.name });
  return pin?.collide === explainFilters(a, b).collides;
}

function findingsOf(set: PinnedFilterSet): Finding[] {
  const { filters } = set;
  const inUse = categoryBitsInUse(filters);
  const open = new Set(filters.filter(({ mask }) => maskIsOpen(mask, inUse)));
  const meant = new Map(
    filters.map((one) => [one, withoutCountingSlip(one, set.categories, inUse)]),
  );
  const ofPairs: Finding[] = [];
  for (const [a, b] of filterPairs(filters)) {
    const { reason } = explainFilters(a, b);
    const found =
      reason === 'same-group' ? groupOverride(set, a, b, open) : oneSidedMask(set, a, b, open);
    // What only a slip in a category brings about is left to the slip's own finding.
    if (!found || reason !== explainFilters(meant.get(a)!, meant.get(b)!).reason) continue;
    if (!isIntended(set, a, b)) ofPairs.push(found);
  }
  const ofFilters = filters.flatMap((filter) => [
    ...zeroCategory(set, filter),
    ...(open.has(filter) ? [] : unusedMaskBits(set, filter, inUse)),
    ...multiBitCategory(set, filter, inUse),
  ]);
  // A fault in one filter is often the cause of several in its pairs.
  return [...ofFilters, ...ofPairs];
}

/** Of 256 filters there are some 33,000 pairs, and most edits change none of them. */
const findingsByPart = memoize((filters: FilterSet['filters']) =>
  memoize((categories: FilterSet['categories']) =>
    memoize((expectations: readonly Expectation[]) =>
      findingsOf({ filters, categories, expectations }),
    ),
  ),
);

/** The findings that filters alone can give. */
export function lintFilters({
  filters,
  categories,
  expectations,
}: PinnedFilterSet): readonly Finding[] {
  return findingsByPart(filters)(categories)(expectations);
}
