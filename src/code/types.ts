import type { Category, FilterBits } from '../filters/types';

export interface NamedFilter extends FilterBits {
  readonly name: string;
}

/** Categories and filters, as far as source code knows them. */
export interface FilterTable {
  readonly categories: readonly Category[];
  readonly filters: readonly NamedFilter[];
}

/** `file` is empty for a paste. Lines count from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
}

/** An error is a certain mistake. A warning is a guess, or code that was not read. */
export type Severity = 'error' | 'warning' | 'hint';

/** `text` gives the cause and, for a mistake, the fix. */
export interface Note extends Place {
  readonly rule: string;
  readonly severity: Severity;
  readonly text: string;
}
