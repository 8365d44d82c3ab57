import type { Category } from '../../../filters/types';
import type { NamedFilter } from '../../types';
import { lookalikeKey } from '../dialects/godot-nodes';
import type { Dialect } from '../dialects/spellings';
import type { Machine } from '../evaluate/machine';
import type { Thing } from '../evaluate/values';
import type { Draft } from './drafts';
import { checkedBits } from './filter-bits';
import { categoryWords, filterName, namesAgree, ownName } from './filter-names';
import { namesOnlyKind } from './name-hints';

export interface FoundFilter extends NamedFilter {
  readonly dialect: Dialect;
  readonly line: number;
  /** One for each place that makes it. */
  readonly drafts: Draft[];
}

function signature({ category, mask, group }: Draft): string {
  return [category, mask, group]
    .map(({ value }) => (value.kind === 'integer' ? value.value : value.cause))
    .join();
}

/**
 * A definition and the bodies made from it are one filter, unless each has a name worth showing.
 * A scratch definition such as `shapeDef` gives way to its bodies, and a nameless body to `carDef`.
 */
function withoutEchoes(drafts: readonly Draft[]): Draft[] {
  const signatures = new Map<Thing, string[]>();
  for (const draft of drafts)
    signatures.set(draft.thing, [...(signatures.get(draft.thing) ?? []), signature(draft)]);
  const copied = new Set(drafts.map(({ thing }) => thing.filter!.source));
  return drafts.filter((draft) => {
    const { source, taken } = draft.thing.filter!;
    const name = ownName(draft.thing);
    if (name === undefined && taken && copied.has(draft.thing)) return false;
    const isEcho = source && signatures.get(source)?.includes(signature(draft));
    const originalName = isEcho && ownName(source);
    if (!originalName) return true;
    return (
      name !== undefined &&
      (!(namesOnlyKind(name) || namesAgree(name, originalName)) ||
        draft.thing.key?.endsWith(' colliders'))
    );
  });
}

/** A level may have hundreds of walls, so the first node of a type stands for those just like it. */
function withoutLookalikes(machine: Machine, drafts: readonly Draft[]): Draft[] {
  const seen = new Set<string>();
  return drafts.filter((draft) => {
    const node = lookalikeKey(machine, draft.thing);
    const key = `${node} ${signature(draft)}`;
    return node === undefined || (!seen.has(key) && seen.add(key));
  });
}

/** Gives filters that differ but share a name their category's as well, or else a number. */
function distinguished(
  filters: readonly FoundFilter[],
  categories: readonly Category[],
): FoundFilter[] {
  const used = new Set<string>();
  const lastNumber = new Map<string, number>();
  const oneCategory = new Map(filters.map(({ name, category }) => [name, category]));
  const ambiguous = new Set(
    filters
      .filter(({ name, category }) => oneCategory.get(name) !== category)
      .map(({ name }) => name),
  );
  return filters.map((filter) => {
    const word = categoryWords(filter.category, categories);
    const differs = ambiguous.has(filter.name);
    const stem =
      word && differs && !namesAgree(word, filter.name) ? `${filter.name} ${word}` : filter.name;
    let name = stem;
    let number = lastNumber.get(stem) ?? 1;
    while (used.has(name)) name = `${stem} ${++number}`;
    lastNumber.set(stem, number);
    used.add(name);
    return { ...filter, name };
  });
}

export function collectFilters(
  machine: Machine,
  drafts: readonly Draft[],
  categories: readonly Category[],
): FoundFilter[] {
  const found = new Map<string, FoundFilter>();
  for (const draft of withoutLookalikes(machine, withoutEchoes(drafts))) {
    const { category, mask, group, thing, dialect } = draft;
    const low =
      category.value.kind === 'integer'
        ? Number(BigInt.asUintN(32, category.value.value))
        : undefined;
    const name = filterName(thing, categoryWords(low, categories));
    const bits = checkedBits(machine, draft, name);
    const key = `${name} ${signature(draft)}`;
    if (!bits || found.get(key)?.drafts.push(draft)) continue;
    found.set(key, {
      name,
      ...bits,
      dialect,
      line: Math.min(category.line, mask.line, group.line),
      drafts: [draft],
    });
  }
  return distinguished(
    [...found.values()].sort((a, b) => a.line - b.line),
    categories,
  );
}
