import { ALL_NAME, parseBits } from '../../filters/bits';
import { categoryNamed } from '../../filters/registry';
import type { Category } from '../../filters/types';
import type { Refuse } from './refuse';

/** `all` is a fixed word, so any letter case will do, unless a category has that very name. */
export function readBits(
  written: unknown,
  categories: readonly Category[],
  refuse: Refuse,
): number {
  const meansAll = (part: unknown): boolean =>
    typeof part === 'string' && part.toLowerCase() === ALL_NAME && !categoryNamed(categories, part);
  const parts = [written].flat().map((part) => (meansAll(part) ? ALL_NAME : part));
  try {
    return parseBits(parts, categories);
  } catch (error) {
    return refuse([], (error as Error).message);
  }
}
