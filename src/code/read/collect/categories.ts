import { BIT_COUNT } from '../../../filters/bits';
import { categoryNameProblem } from '../../../filters/registry';
import type { Category } from '../../../filters/types';
import { appendTo } from '../../../geometry/grouping';
import { nameStem } from '../../name-stem';
import type { Machine } from '../evaluate/machine';
import { isPowerOfTwo } from '../evaluate/integers';
import type { Constant } from '../evaluate/values';
import type { Warn } from '../warnings';
import { reportNumbersAsValues, withoutCounting } from './bit-numbers';
import {
  constantBits,
  familyLikeness,
  findFamilies,
  isSingleBit,
  standsBetween,
  type Family,
} from './families';
import { namesNoCategory, namesSeveralBits } from './name-hints';
import type { Uses } from './uses';

const LONGEST_NAME = 60;

export interface FoundCategory extends Category {
  readonly constant: Constant;
}

interface Claim {
  readonly constant: Constant;
  readonly bit: number;
  readonly family: Family;
}

function isProperName({ name, passing }: Constant): boolean {
  return !passing && !namesNoCategory(name);
}

/** It only repeats or combines other names, as `TEAMS = RED | BLUE` does. */
function isDerived({ origin }: Constant): boolean {
  if (!origin.constant) return origin.form === 'union' && origin.named === true;
  return isProperName(origin.constant) ? !origin.constant.placeholder : origin.form === 'union';
}

/** The bit that a constant names. Warns if it should name one and does not. */
function bitOf(
  constant: Constant,
  offset: number | undefined,
  isAmongBits: boolean,
  uses: Uses,
  warn: Warn,
): number | undefined {
  const { name, line, origin } = constant;
  const value = constantBits(constant);
  const isCategory = uses.category.has(constant);
  const isMask = uses.mask.has(constant);
  if (value === undefined) {
    // Where a filter uses it, the filter's own warning names it.
    if (origin.kind !== 'unknown' || isCategory || isMask) return undefined;
    warn('unknown-value', line, name, `was left out: ${origin.cause} ${origin.why}.`);
    return undefined;
  }
  if (!isCategory && namesSeveralBits(name) && !isAmongBits) return undefined;
  if (offset !== undefined || isPowerOfTwo(value)) {
    const bit = offset === undefined ? value.toString(2).length - 1 : Number(value) + offset;
    if (bit < BIT_COUNT) return bit < 0 ? undefined : bit;
    warn(
      'beyond-32-bits',
      line,
      name,
      `is bit ${bit}. Only bits 0 to 31 can be used here, so it was left out.`,
    );
    return undefined;
  }
  const isEverything = value < 0n || (value >= 0xffn && isPowerOfTwo(value + 1n));
  const isInMasks = !isCategory && namesSeveralBits(constant.owner?.name ?? '');
  const isMeant =
    origin.form === 'union' || isInMasks || (isMask && !isCategory && origin.form === 'bits');
  if (value !== 0n && !isEverything && !isMeant) {
    warn(
      isCategory ? 'not-one-bit' : 'several-bits',
      line,
      name,
      `is ${value}, which is not a power of two, so it is several categories at once.`,
    );
  }
  return undefined;
}

function overlaps(family: Family, taken: ReadonlySet<bigint | undefined>): boolean {
  return family.some((member) => isSingleBit(member) && taken.has(constantBits(member)));
}

/** The families that filters use, then those that look like categories and claim no bit twice. */
function chooseFamilies(
  families: readonly Family[],
  isUsed: (constant: Constant) => boolean,
): Family[] {
  const isCertain = (member: Constant): boolean =>
    member.origin.form === 'allocated' || (isUsed(member) && !namesSeveralBits(member.name));
  const chosen = families.flatMap((family) => {
    if (family.some(isCertain)) return [family];
    return family.some(isUsed) ? [family.filter(isUsed)] : [];
  });
  const taken = new Set(chosen.flat().map(constantBits));
  const owners = new Set(chosen.flat().map(({ owner }) => owner));
  let least = chosen.some((family) => family.some(isCertain)) ? 3 : 1;
  const others = families
    .filter((family) => !family.some(isCertain))
    .map((family) => ({ family, likeness: familyLikeness(family, families.length === 1) }))
    .sort((a, b) => b.likeness - a.likeness);
  for (const { family, likeness } of others) {
    // Written as bits further down the same file, it takes up where a chosen family left off.
    const before = (constantBits(family[0]!) ?? 0n) / 2n;
    const goesOn =
      likeness === 2 && before > 1n && taken.has(before) && owners.has(family[0]!.owner);
    if (
      (likeness < least && !goesOn) ||
      family.some(({ counts }) => counts) ||
      overlaps(family, taken)
    )
      continue;
    chosen.push(family);
    for (const member of family) taken.add(constantBits(member));
    least = Math.max(likeness, least);
  }
  return chosen;
}

function settleClaims(claims: readonly Claim[], uses: Uses, warn: Warn): Claim[] {
  const strength = ({ constant }: Claim): number => {
    if (constant.placeholder) return -1;
    if (uses.category.has(constant)) return 3;
    // `Masks.HERO` may well be just the bit of another category.
    if (namesSeveralBits(constant.owner?.name ?? '')) return 0;
    return uses.mask.has(constant) ? 2 : 1;
  };
  const holders = new Map<number, Claim>();
  for (const claim of claims.toSorted((a, b) => strength(b) - strength(a))) {
    const holder = holders.get(claim.bit);
    const { name, line, placeholder } = claim.constant;
    // The same code, read for a second time.
    if (holder?.constant.line === line && holder.constant.name === name) continue;
    if (!holder) {
      holders.set(claim.bit, claim);
    } else if (
      [claim, holder].every(
        ({ constant }) => constant.origin.form === 'allocated' && constant.owner,
      )
    ) {
      const text = `is bit ${claim.bit}, which another world gave to ${holder.constant.name}. Here they are one category.`;
      warn('two-worlds', line, name, text);
    } else if (!placeholder && nameStem(name) !== nameStem(holder.constant.name)) {
      const matters = strength(claim) > 1 || claim.family === holder.family;
      if (matters)
        warn(
          'shared-bit',
          line,
          name,
          `is bit ${claim.bit}, and so is ${holder.constant.name}. No filter can tell them apart.`,
        );
    }
  }
  return [...holders.values()].sort((a, b) => a.bit - b.bit);
}

function uniqueNames(claims: readonly Claim[]): FoundCategory[] {
  const used = new Set<string>();
  return claims.map(({ constant, bit }) => {
    let name = constant.name.slice(0, LONGEST_NAME);
    while (categoryNameProblem(name) || used.has(name)) name = `${name} (bit ${bit})`.trim();
    used.add(name);
    return { name, bit, constant };
  });
}

/** A variable in a helper that is called several times has several values, and names none of them. */
function markHelperVariables(constants: readonly Constant[]): void {
  const byPlace = new Map<string, Constant[]>();
  for (const constant of constants.filter(({ owner }) => owner?.shape === 'scope')) {
    const place = `${constant.line} ${constant.name}`;
    appendTo(byPlace, place, constant);
  }
  for (const alike of byPlace.values()) {
    if (new Set(alike.map(constantBits)).size > 1) for (const one of alike) one.passing = true;
  }
}

/** `words` are the constants that hold a whole filter. */
export function collectCategories(
  machine: Machine,
  uses: Uses,
  words: ReadonlyMap<Constant, unknown>,
): FoundCategory[] {
  const isUsed = (constant: Constant): boolean =>
    uses.category.has(constant) || uses.mask.has(constant);
  markHelperVariables(machine.constants);
  const candidates = machine.constants.filter((constant) => {
    const isGroup =
      constant.origin.form === 'group' || (uses.group.has(constant) && !isUsed(constant));
    return isProperName(constant) && !isDerived(constant) && !isGroup && !words.has(constant);
  });
  reportNumbersAsValues(machine, uses);
  const claims = chooseFamilies(findFamilies(candidates, isUsed), isUsed).flatMap((chosen) => {
    const family = chosen.some(isUsed) ? chosen : withoutCounting(machine, chosen, uses);
    const index = family.find((member) => uses.offsets.has(member));
    const hasMaskNames = family.some((one) => uses.category.has(one) && namesSeveralBits(one.name));
    return family.flatMap((constant, i) => {
      const isValue = isUsed(constant) && !uses.offsets.has(constant);
      const offset = isValue
        ? undefined
        : (uses.offsets.get(constant) ?? (index && uses.offsets.get(index)));
      if (constant.counts && offset === undefined && !isValue) return [];
      // GAS_MASK between two other bits, or WALL_MASK where PLAYER_MASK is a category.
      const isAmongBits =
        isSingleBit(constant) &&
        (hasMaskNames || standsBetween(family[i - 1], constant, family[i + 1]));
      const bit = bitOf(constant, offset, isAmongBits, uses, machine.warn);
      return bit === undefined ? [] : { constant, bit, family };
    });
  });
  return uniqueNames(settleClaims(claims, uses, machine.warn));
}
