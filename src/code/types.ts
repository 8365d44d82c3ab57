import type { Category, FilterBits } from '../filters/types';

export interface NamedFilter extends FilterBits {
  readonly name: string;
}

/** Categories and filters, as far as source code knows them. */
export interface FilterTable {
  readonly categories: readonly Category[];
  readonly filters: readonly NamedFilter[];
}
