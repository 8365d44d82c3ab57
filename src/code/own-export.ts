import { readFilters } from './read/read';
import { TARGET_NAMES } from './targets';
import type { FilterTable } from './types';
import { TooFewBitsError } from './write/fit';
import type { Written } from './write/lines';
import { writeTarget, type ExportSource } from './write/write';

// An export may have other names than the scene, other bits, and the knife's query beside its
// filters. Writing the scene again is the one sure way to know such a paste for what it is.

/** A paste that is the scene's own export, edited or not. */
export interface OwnExport {
  readonly isUnedited: boolean;
  /** The scene's names, by the identifiers that they were written as. */
  readonly categoryNames: ReadonlyMap<string, string>;
  readonly filterNames: ReadonlyMap<string, string>;
}

function everyExport(scene: ExportSource): Written[] {
  return TARGET_NAMES.flatMap((target) => {
    try {
      return writeTarget(scene, target);
    } catch (error) {
      if (error instanceof TooFewBitsError) return [];
      throw error;
    }
  });
}

function tableKey({ categories, filters }: FilterTable): string {
  return JSON.stringify([
    categories.map(({ name, bit }) => [name, bit]),
    filters.map(({ name, category, mask, group }) => [name, category, mask, group]),
  ]);
}

function compare({ code, words }: Written, pasted: FilterTable): OwnExport & { shared: number } {
  const named = words.bits.filter(({ name }) => name !== undefined);
  const categoryNames = new Map(named.map(({ identifier, name }) => [identifier, name!]));
  const filterNames = new Map(words.filters.map((one) => [one.identifier, one.filter.name]));
  const filters = pasted.filters.filter(({ name }) => filterNames.has(name));
  const categories = pasted.categories.filter(({ name }) => categoryNames.has(name));
  const isLikely = 2 * filters.length >= Math.max(1, pasted.filters.length);
  return {
    isUnedited: isLikely && tableKey(readFilters(code)) === tableKey(pasted),
    shared: isLikely ? filters.length + categories.length : 0,
    categoryNames,
    filterNames,
  };
}

/** Undefined unless at least half of the pasted filters have the names that some target gives them. */
export function recogniseOwnExport(
  scene: ExportSource,
  pasted: FilterTable,
): OwnExport | undefined {
  const likely = everyExport(scene)
    .map((written) => compare(written, pasted))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared);
  return likely.find(({ isUnedited }) => isUnedited) ?? likely[0];
}
