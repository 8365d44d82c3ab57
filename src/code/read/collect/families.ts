import { groupBy } from '../../../geometry/grouping';
import { isPowerOfTwo } from '../evaluate/integers';
import type { Constant, Thing } from '../evaluate/values';
import { namesCollisions, namesMeasure, namesOnlyMeasure, wordsOf } from './name-hints';

// A category that no filter uses can only be known by the company that it keeps. A family is an
// enum, a table, or a run of constants that were plainly written together.

export type Family = readonly Constant[];

/** Comments and blank lines may stand between two constants of a run. */
const LONGEST_GAP = 4;

/** `1 << 31` is negative in JavaScript, and so is `0x8000` in a short. Undefined if it could not be worked out. */
export function constantBits({ origin }: Constant): bigint | undefined {
  if (origin.kind === 'unknown') return undefined;
  const isTopBit =
    origin.value === -0x80000000n || (origin.value === -0x8000n && origin.form !== 'union');
  return isTopBit ? -origin.value : origin.value;
}

export function isSingleBit(constant: Constant): boolean {
  return isPowerOfTwo(constantBits(constant) ?? 0n);
}

function isWrittenAsBits({ origin }: Constant): boolean {
  return origin.form === 'bits' || origin.form === 'allocated';
}

/** Whether `next` is written just after `last`, and is the next bit. */
function isNextBit(last: Constant | undefined, next: Constant | undefined): boolean {
  if (!last || !next || next.line - last.line > LONGEST_GAP) return false;
  return isSingleBit(last) && constantBits(next) === 2n * constantBits(last)!;
}

export function standsBetween(
  before: Constant | undefined,
  constant: Constant,
  after: Constant | undefined,
): boolean {
  return isNextBit(before, constant) && isNextBit(constant, after);
}

/** STEP or HEALTH could be a measure, but not where it is one of a row of bits. */
function isInRowOfBits(members: readonly Constant[], i: number): boolean {
  const [twoBack, before, constant, after, twoOn] = [-2, -1, 0, 1, 2].map((n) => members[i + n]);
  const isRow = [twoBack, before, after, twoOn].some(
    (other) => other && !namesOnlyMeasure(other.name),
  );
  if (isRow && standsBetween(before, constant!, after)) return true;
  if (namesOnlyMeasure(constant!.name)) return false;
  const continuesRow = (near?: Constant, far?: Constant): boolean =>
    !!near &&
    Math.abs(near.line - constant!.line) <= 2 &&
    isWrittenAsBits(near) === isWrittenAsBits(constant!) &&
    (isWrittenAsBits(near) || !!far);
  return (
    (isNextBit(before, constant) &&
      continuesRow(before, isNextBit(twoBack, before) ? twoBack : undefined)) ||
    (isNextBit(constant, after) && continuesRow(after, isNextBit(after, twoOn) ? twoOn : undefined))
  );
}

/** CAT_WALL and CAT_SHIP, or wallBit and shipBit. `k_` and `m_` say nothing. */
function sharesAffix(a: Constant, b: Constant): boolean {
  const [first, second] = [wordsOf(a.name), wordsOf(b.name)];
  if (first.length < 2 || second.length < 2) return false;
  return (first[0] === second[0] && first[0]!.length > 1) || first.at(-1) === second.at(-1);
}

function continues(family: Family, next: Constant): boolean {
  const last = family.at(-1)!;
  const gap = next.line - last.line;
  const isHinted = namesCollisions(last.name) && namesCollisions(next.name);
  if (isHinted && sharesAffix(last, next)) return true;
  const before = family.at(-2);
  const dropsAffix = before && sharesAffix(before, last) && isHinted !== namesCollisions(last.name);
  if (gap > LONGEST_GAP || (dropsAffix && !sharesAffix(last, next))) return false;
  const [a = 0n, b = 0n] = [constantBits(last), constantBits(next)];
  if (isWrittenAsBits(last) && isWrittenAsBits(next)) return gap <= 1 || b > a;
  // A longer run may skip a bit, where a category has been taken out.
  const skips = b === a * 4n && family.length > 1 && gap <= 1;
  const doubles = (b === a * 2n || skips) && isPowerOfTwo(a);
  // 1, 2, 3: counted where they should have been doubled.
  const counts = b === a + 1n && a > 1n && family.length > 1 && !isWrittenAsBits(last);
  return (doubles || counts) && (gap <= 1 || sharesAffix(last, next));
}

function runs(constants: readonly Constant[]): Family[] {
  const families: Constant[][] = [];
  let current: Constant[] | undefined;
  for (const constant of constants.toSorted((a, b) => a.line - b.line)) {
    if (current && continues(current, constant)) current.push(constant);
    else families.push((current = [constant]));
  }
  return families;
}

function isTable(owner: Thing, members: readonly Constant[]): boolean {
  if (owner.shape === 'enum') return true;
  if (owner.shape === 'scope' || owner.shape === 'open') return false;
  return (
    namesCollisions(owner.name) ||
    (members.length === owner.fields.size &&
      2 * members.filter(isSingleBit).length > members.length)
  );
}

/** Sorts constants into families. Those whose names say that they measure something are in none. */
export function findFamilies(
  constants: readonly Constant[],
  isUsed: (constant: Constant) => boolean,
): Family[] {
  const byOwner = groupBy(constants, ({ owner }) => [owner]);
  return [...byOwner].flatMap(([owner, all]) => {
    const members = all.filter((constant, i) => {
      const { name, origin } = constant;
      if (isUsed(constant) || origin.form === 'allocated') return true;
      const isShift =
        origin.form === 'bits' && owner?.shape === 'enum' && !/^(max|count)/i.test(name);
      return (
        !namesMeasure(owner?.name) && (!namesMeasure(name) || isShift || isInRowOfBits(all, i))
      );
    });
    if (members.length === 0) return [];
    return !owner || isTable(owner, members) ? [members] : runs(members);
  });
}

/** How surely a family that no filter uses is one of categories. 0 if it does not look like one. */
export function familyLikeness(family: Family, isAlone: boolean): number {
  const { owner } = family[0]!;
  const isArgument =
    owner?.shape === 'literal' && owner.name === undefined && owner.parent !== undefined;
  const bits = family.filter(
    (member) =>
      isSingleBit(member) || (constantBits(member) === undefined && isWrittenAsBits(member)),
  );
  if (bits.length === 0 || isArgument) return 0;
  const isHinted = namesCollisions(owner?.name) || bits.some(({ name }) => namesCollisions(name));
  if (isHinted) return bits.some(isWrittenAsBits) || bits.length > 1 ? 3 : 2;
  if (bits.some(isWrittenAsBits)) return 2;
  // Any list of options starts 1, 2. It takes a 4 to set it apart, unless there is nothing else.
  return bits.length > (isAlone ? 1 : 2) ? 1 : 0;
}
