import type { Settings } from './types';

/** By value, for plain data: an object's identity does not survive a file or a link. */
export function isSame(a: unknown, b: unknown): boolean {
  return a === b || (typeof b === 'object' && JSON.stringify(a) === JSON.stringify(b));
}

export function hasSameFilters(a: Settings, b: Settings): boolean {
  return isSame(a.filters, b.filters) && isSame(a.categories, b.categories);
}
