import type { Category, FilterBits } from '../filters/types';
import type { GodotKind } from './godot-kind';
import type { TargetName } from './targets';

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

export interface SourceFile {
  readonly path: string;
  readonly text: string;
}

/** Where the code gives a value. */
export interface Written extends Place {
  /** As the game spells it. Absent where the value is built up, as by `|=` or a call for one bit. */
  readonly expression?: string;
  /** The line itself, trimmed. */
  readonly code: string;
  /** What stands before the expression on its line. Absent if that is too long to keep. */
  readonly lead?: string;
  /** Its low 32 bits, unsigned. */
  readonly value: number;
  /** The constants that the expression itself names. */
  readonly constants: readonly Definition[];
  /** The `siteKey` of each other expression that the value is worked out from. */
  readonly reliesOn: readonly string[];
}

/** Where a constant gets its value. */
export interface Definition extends Written {
  readonly name: string;
  /** The enum, table or class that holds it, as `Bits` holds `Bits.WALL`. */
  readonly owner?: string;
  /** For a variable of a function or a block, a number that all of that scope's share. */
  readonly scope?: number;
}

/**
 * One place that makes a filter. A field that is left at the engine's default is absent. Rapier
 * packs the category and the mask into one `word`.
 */
export interface Origin extends Place, Partial<Record<keyof FilterBits | 'word', Written>> {
  /** As the game has them, which for Godot are not the filter's. */
  readonly bits: FilterBits;
  readonly engine: TargetName;
  readonly godotKind?: GodotKind;
}

/** All the filters that have the same bits. Its `name` lists as many of their names as fit. */
export interface GroupedFilter extends NamedFilter {
  readonly names: readonly string[];
  readonly origins: readonly Origin[];
}
