import { splitByOutcome } from '../evaluate/choices';
import type { Warn } from '../warnings';
import type { Value } from '../evaluate/values';

/**
 * A filter's values in each outcome of the conditions that they rest on. A function or a loop can
 * make a body for each. Other code makes just one, and which is not known, so its values stay unknown.
 */
export function eachOutcome(
  values: readonly Value[],
  warn: Warn,
  taken: ReadonlyMap<string, number> = new Map(),
): (readonly Value[])[] {
  const split = splitByOutcome(values);
  if (!split?.decision.recurs) return [values];
  const { key, cause, line } = split.decision;
  if (!taken.has(key))
    warn(
      'several-outcomes',
      line,
      cause,
      'is not known, so there is a filter for each of its outcomes.',
    );
  return split.rows.flatMap((row, i) => {
    // A condition that is tested again inside itself goes the same way.
    const isPossible = row && (taken.get(key) ?? i) === i;
    return isPossible ? eachOutcome(row, warn, new Map(taken).set(key, i)) : [];
  });
}
