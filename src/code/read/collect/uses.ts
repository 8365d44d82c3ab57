import { helperGiven } from '../dialects/helper-arguments';
import { isNumber, type Constant, type Value } from '../evaluate/values';
import type { Draft } from './drafts';

/** The constants that the filters' fields were made from. */
export interface Uses {
  readonly category: ReadonlySet<Constant>;
  readonly mask: ReadonlySet<Constant>;
  readonly group: ReadonlySet<Constant>;
  /** For those used as in `1 << it`: what to add to one to get its bit. */
  readonly offsets: ReadonlyMap<Constant, number>;
  /** Those that a category or a mask takes as they are, with no shift. */
  readonly values: ReadonlySet<Constant>;
  /** Whether a field was made of a constant by a function that the text lacks. */
  readonly isPacked: (constant: Constant) => boolean;
}

/** The constants that some values were made of. With `offsets` to fill, those that count bits too. */
export function constantsIn(
  values: readonly Value[],
  offsets?: Map<Constant, number>,
): Set<Constant> {
  const constants = new Set<Constant>();
  // A set visits what is added to it while it is gone through.
  const reached = new Set(values);
  for (const value of reached) {
    if (!isNumber(value)) continue;
    const { constant, index, parts = [] } = value;
    if (constant) constants.add(constant);
    if (offsets && index?.origin.kind === 'integer' && value.kind === 'integer') {
      const bit = (value.value < 0n ? -value.value : value.value).toString(2).length - 1;
      constants.add(index);
      offsets.set(index, bit - Number(index.origin.value));
    }
    for (const part of parts) reached.add(part);
  }
  return constants;
}

export function traceUses(drafts: readonly Draft[]): Uses {
  const offsets = new Map<Constant, number>();
  const of = (role: 'category' | 'mask' | 'group'): Set<Constant> =>
    constantsIn(
      drafts.map((draft) => draft[role].value),
      offsets,
    );
  const bits = drafts.flatMap(({ category, mask }) => [category.value, mask.value]);
  const causes = new Set(bits.flatMap((value) => (value.kind === 'unknown' ? value.cause : [])));
  return {
    category: of('category'),
    mask: of('mask'),
    group: of('group'),
    offsets,
    values: constantsIn(bits),
    isPacked: (constant) => causes.has(helperGiven(constant) ?? ''),
  };
}
