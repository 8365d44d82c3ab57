import type { Machine } from '../evaluate/machine';
import type { Value } from '../evaluate/values';

/** A call of something that the text does not define. */
export interface Call {
  readonly machine: Machine;
  readonly name: string;
  /** The callee as the text spells it. */
  readonly label: string;
  /** What stands before the dot. Without a dot, `this` or `self`. */
  readonly receiver: Value;
  readonly values: readonly Value[];
  readonly keywords: ReadonlyMap<string, Value>;
  readonly line: number;
}

/** Gives undefined if the call is not the one that it knows by that name. */
export type CallReader = (call: Call) => Value | undefined;

export type CallReaders = Readonly<Record<string, CallReader>>;
