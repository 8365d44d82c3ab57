import type { LiveEngine, LiveMatter } from '../matter/live';
import { checkOptions, refuse } from '../refuse';
import type { ReadOptions } from './read/game';

export interface NamingOptions<Body> {
  /** Each category's bits, by its name. */
  readonly categories?: Readonly<Record<string, number>>;
  /** What to call a body. Where it gives no name, its label or game object does. */
  name?(this: void, body: Body): string | null | undefined;
}

/** `own` names the options that the caller checks for itself. */
export function checkGame(
  Matter: unknown,
  engine: unknown,
  options: ReadOptions,
  own: readonly string[] = [],
): void {
  const { Events, Query } = Object(Matter) as Partial<LiveMatter>;
  const { world, pairs } = Object(engine) as Partial<LiveEngine>;
  if (!Events || !Query) refuse('Matter', 'the Matter module', Matter);
  if (!world?.bodies || !pairs) refuse('engine', 'a Matter engine', engine);
  checkOptions(options, ['categories', 'name', ...own]);
  const { categories = {}, name } = options as NamingOptions<never>;
  if (name !== undefined && typeof name !== 'function') refuse('options.name', 'a function', name);
  if (typeof categories !== 'object' || !categories || Symbol.iterator in categories) {
    refuse('options.categories', 'a plain object of names and their bits', categories);
  }
  for (const [key, bits] of Object.entries(categories)) {
    // A TypeScript enum holds its names as values too.
    if (Number.isInteger(bits) || `${categories[bits]}` === key) continue;
    refuse(`options.categories.${key}`, 'a whole number', bits);
  }
}
