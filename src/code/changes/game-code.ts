import type { Category, FilterBits } from '../../filters/types';
import type { Language } from '../language';
import type { Definition, FilterTable, Note, Origin } from '../types';
import type { ImportList } from './imports';

/** A filter of the scene that came from the game, with the bits that it came with. */
export interface TracedFilter extends FilterBits {
  /** As the scene has it today. */
  readonly name: string;
  /** As the game has them. */
  readonly names: readonly string[];
  readonly origins: readonly Origin[];
}

/** `name` and `bit` are as the scene has them today. */
export interface TracedCategory extends Category {
  readonly gameBit: number;
  readonly definition: Definition;
}

/** What ties a scene's filters and categories to the lines that they were read from. Plain JSON. */
export interface GameCode {
  readonly language: Language;
  readonly categories: readonly TracedCategory[];
  readonly filters: readonly TracedFilter[];
  readonly imports: readonly ImportList[];
  /** Godot's pairs that work only one way, which the scene's filters cannot show. */
  readonly oneWay: readonly Note[];
  /** The scene's names when they were last followed. */
  readonly seen: { readonly categories: readonly string[]; readonly filters: readonly string[] };
}

export function isOneWay({ rule }: Note): boolean {
  return ['scans-in-vain', 'blind-query', 'one-way-pair'].includes(rule);
}

export function namesIn({ categories, filters }: FilterTable): GameCode['seen'] {
  return {
    categories: categories.map(({ name }) => name),
    filters: filters.map(({ name }) => name),
  };
}

/**
 * Catches up with renames and moves, however they were made or undone. A renamed filter keeps its
 * place in the list, and a renamed category its bit. What is deleted waits under its last name.
 */
export function followNames(code: GameCode, scene: FilterTable): GameCode {
  const [before, now] = [code.seen, namesIn(scene)];
  const filters = code.filters.map((filter) => {
    if (now.filters.includes(filter.name) || now.filters.length !== before.filters.length)
      return filter;
    const name = now.filters[before.filters.indexOf(filter.name)];
    return name === undefined || before.filters.includes(name) ? filter : { ...filter, name };
  });
  const categories = code.categories.map((category) => ({
    ...category,
    ...(scene.categories.find(({ name }) => name === category.name) ??
      scene.categories.find(
        ({ name, bit }) => bit === category.bit && !before.categories.includes(name),
      )),
  }));
  return { ...code, categories, filters, seen: now };
}
