import { isPowerOfTwo } from '../evaluate/integers';
import type { Machine } from '../evaluate/machine';
import { constantBits, type Family } from './families';
import { namesNothing } from './name-hints';
import type { Uses } from './uses';

// 0, 1, 2, 3 may be the numbers of bits. Read as their values, each would get the wrong one.

function countsUp(family: Family): boolean {
  const first = constantBits(family[0]!);
  return (
    first !== undefined &&
    family.length > 1 &&
    family.every((member, i) => constantBits(member) === first + BigInt(i))
  );
}

/** For a family that no filter uses: the members that can be given bits. Warns if it counts up. */
export function withoutCounting({ warn }: Machine, family: Family, uses: Uses): Family {
  const members = family.filter(({ origin }) => !origin.named);
  if (members.length === 0 || !countsUp(members)) return family;
  const odd = members.find((member) => {
    const value = constantBits(member)!;
    return value === 0n ? !namesNothing(member.name) : !isPowerOfTwo(value);
  });
  const isPacked = members.some(uses.isPacked);
  if (!odd && !isPacked) return family;
  const shown = odd ?? members[0]!;
  const value = constantBits(shown)!;
  // Counted from 1, the first two come out the same either way.
  const kept = !isPacked && value === 3n ? members.slice(0, members.indexOf(shown)) : [];
  const problem = kept.length > 0 ? 'which is not a power of two' : 'in a list that counts up';
  warn(
    'counted-names',
    shown.line,
    shown.name,
    `is ${value}, ${problem}. These may be bit numbers, or values that should double. No filter here shows which, so from here on they were given no bits.`,
  );
  return kept;
}

/** `category: Layer.WALL`, where other code has `1 << Layer.WALL`. */
export function reportNumbersAsValues({ warn }: Machine, uses: Uses): void {
  const tables = new Set([...uses.offsets.keys()].map(({ owner }) => owner));
  for (const constant of uses.values) {
    const { name, line, owner } = constant;
    const isAmongNumbers = owner?.shape === 'enum' && tables.has(owner) && !constant.origin.named;
    if (!uses.offsets.has(constant) && !(isAmongNumbers && constant.origin.form === 'decimal'))
      continue;
    const text = "is a bit's number, but a filter also uses it as it is, without a shift.";
    warn('number-as-value', line, name, text);
  }
}
