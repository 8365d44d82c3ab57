import { appendTo } from '../../../geometry/grouping';
import { wordSet } from '../../language';
import { isBox2d3, type Dialect } from '../dialects/spellings';
import { setFilterField } from '../evaluate/fields';
import { applyBinary } from '../evaluate/integers';
import type { Machine } from '../evaluate/machine';
import { integer, namedBy, type Constant, type Integer, type Unknown } from '../evaluate/values';
import type { Draft, Field } from './drafts';
import { constantBits, isSingleBit } from './families';
import { namesMeasure, wordsOf } from './name-hints';
import { constantsIn, traceUses, type Uses } from './uses';

// CATEGORY_WALL with MASK_WALL is a filter, even if the code that joins them is in another file.
// So is Groups.WALL with Masks.WALL.

const CATEGORY_WORDS = wordSet(`cat cats categories category layer layers membership memberships`);
const GROUP_WORDS = wordSet('group groups');
const MASK_WORDS = wordSet('bitmask collide collides hits mask masks');
/** Rapier's word for a mask, but everyone else's for a whole filter. */
const FILTER_WORDS = wordSet('filter filters');
const FILLERS = wordSet(
  'b2 bit bits c col collision collisions flag flags index k m physics type with',
);
/** Such a table lists what is passed through, or what is only reported. */
const NOT_MASKS = wordSet('contact contacts except exclude excludes ignore ignored ignores no not');

/** Such a mask is no one body's. */
const GENERAL_MASKS = wordSet('all any default every everything none nothing');

/** Among more namesakes than this, only the last are looked at. */
const MOST_NAMESAKES = 16;

interface Pair {
  readonly category: Constant;
  readonly mask: Constant;
  readonly group?: Constant;
}

/** The words that say what a constant is: its own if they do, and otherwise its table's. */
function says({ name, owner }: Constant, words: ReadonlySet<string>): boolean {
  const own = wordsOf(name);
  const hasRole = own.some((word) => MASK_WORDS.has(word) || CATEGORY_WORDS.has(word));
  const table = hasRole || owner?.inherits ? [] : wordsOf(owner?.name ?? '');
  return [...own, ...table].some((word) => words.has(word));
}

/** `playerCategoryMask` is a category, for all its last word. */
function isCalledMask(constant: Constant): boolean {
  if (says(constant, FILTER_WORDS) && isCombined(constant)) return true;
  return says(constant, MASK_WORDS) && !/category_?(bit)?mask/i.test(constant.name);
}

function tellingWords(name = ''): string[] {
  const roles = [CATEGORY_WORDS, GROUP_WORDS, MASK_WORDS, FILTER_WORDS, FILLERS];
  return wordsOf(name).filter((word) => !roles.some((role) => role.has(word)));
}

/** Equal for a category and its mask. Those called only CATEGORY and MASK must share a class. */
function subjectOf({ name, owner }: Constant): string {
  const words = tellingWords(name).join('');
  if (words === '') return owner && owner.shape !== 'scope' ? `in ${owner.born}` : '';
  return words.replace(/ies$/, 'y').replace(/s$/, '');
}

function isCombined({ origin }: Constant): boolean {
  return origin.named === true && (origin.form === 'union' || !!origin.constant);
}

function isCalledCategory(constant: Constant): boolean {
  const isAboutCollisions = /collision|physics/i.test(`${constant.name} ${constant.owner?.name}`);
  return says(constant, CATEGORY_WORDS) || says(constant, GROUP_WORDS) || isAboutCollisions;
}

/** Of those called as the mask is, the likeliest to be its category. */
function pairUp(
  mask: Constant,
  namesakes: readonly Constant[],
  parts: Set<unknown>,
): Pair | undefined {
  const rank = (constant: Constant): number =>
    (parts.has(constant) ? 8 : 0) +
    (constant.owner?.shape !== 'scope' && parts.has(constant.owner) ? 4 : 0) +
    (says(constant, CATEGORY_WORDS) ? 2 : Number(isCalledCategory(constant)));
  const distance = ({ line }: Constant): number => Math.abs(line - mask.line);
  const [category, ...others] = namesakes
    .slice(-MOST_NAMESAKES)
    .filter((constant) => constant !== mask)
    .sort((a, b) => rank(b) - rank(a) || distance(a) - distance(b));
  if (!category) return undefined;
  // `WALL_MASK = 1 << WALL_LAYER` is only the bit itself.
  if (mask.origin.index === category) return undefined;
  const group = says(category, CATEGORY_WORDS)
    ? others.find((other) => says(other, GROUP_WORDS) && other.origin.kind === 'integer')
    : undefined;
  return { category, mask, group };
}

function affixesOf(name: string): string[] {
  return wordsOf(name).filter((word) => tellingWords(word).length === 0);
}

/** Equal for pairs that are written in one place and in one way. */
function kin({ category: { name, owner }, mask }: Pair): string {
  return [owner?.born, mask.owner?.born, ...affixesOf(name)].join();
}

/** The constants that a mask joins, however many names they have gone through. */
function partsOf({ origin }: Constant): Constant[] {
  return [...constantsIn(origin.parts ?? [], new Map())];
}

/** Any `{ x: a.x + b.x }` is a sum under another table's key. A mask joins that table's own bits. */
function joinsBitsOfTable({ category, mask }: Pair): boolean {
  if (mask.origin.kind !== 'integer' || namesMeasure(category.name)) return false;
  const own = partsOf(mask).filter(({ owner }) => owner === category.owner);
  return (
    new Set(own.map(constantBits)).size > 1 && own.every((one) => isSingleBit(one) || one.counts)
  );
}

function findPairs(constants: readonly Constant[]): Pair[] {
  const named = constants.filter(({ passing }) => !passing);
  const isInTable = ({ owner }: Constant): boolean => owner?.shape === 'literal';
  const masks = named.filter(
    (one) => (isCalledMask(one) || (isInTable(one) && isCombined(one))) && !says(one, NOT_MASKS),
  );
  const madeOf = constantsIn(
    masks.map(({ origin }) => origin),
    new Map(),
  );
  const parts = new Set([...madeOf, ...[...madeOf].map(({ owner }) => owner)]);
  const bySubject = new Map<string, Constant[]>();
  const list = (key: string, one: Constant): void => {
    if (key) appendTo(bySubject, key, one);
  };
  for (const one of masks.length > 0 ? named : []) {
    // An alias is no category, unless it is such as `static CATEGORY = Bits.WALL`.
    const isOwnCategory = !!one.origin.constant && tellingWords(one.name).length === 0;
    if ((isCombined(one) && !isOwnCategory) || (isCalledMask(one) && !madeOf.has(one))) continue;
    list(subjectOf(one), one);
    // For a table such as `{ [Layer.WALL]: … }`, whose keys are the values.
    if (parts.has(one) || (one.owner?.shape !== 'scope' && parts.has(one.owner)))
      list(String(constantBits(one)), one);
  }
  const pairs = masks.flatMap(
    (mask) => pairUp(mask, bySubject.get(subjectOf(mask)) ?? [], parts) ?? [],
  );
  // RED_BITS and RED_MASK have matching names too, so something must show that these are filters.
  const differs = ({ category, mask }: Pair): boolean =>
    constantBits(category) !== constantBits(mask);
  const isShown = ({ category, mask }: Pair): boolean => {
    if (!isCalledMask(mask)) return joinsBitsOfTable({ category, mask });
    const isAmongParts = isCombined(mask) && parts.has(category.owner);
    return (
      madeOf.has(category) || isAmongParts || (isCalledCategory(category) && isSingleBit(category))
    );
  };
  const shown = new Set(pairs.filter((pair) => differs(pair) && isShown(pair)).map(kin));
  return pairs.filter((pair) => shown.has(kin(pair)));
}

/** Masks that stand beside paired ones, or are made of categories, but that gave no filter. */
function reportUnpaired(machine: Machine, pairs: readonly Pair[], uses: Uses): void {
  const style = ({ name, owner }: Constant): string => [owner?.born, ...affixesOf(name)].join();
  const styles = new Set(pairs.map(({ mask }) => style(mask)));
  const paired = new Set(pairs.flatMap(({ category, mask }) => [category, mask]));
  const masks = machine.constants.filter((one) => !one.passing && isCalledMask(one));
  const inOthers = constantsIn(masks.flatMap(({ origin }) => origin.parts ?? []));
  for (const mask of masks) {
    const isRead = [paired, inOthers, uses.mask, uses.category].some((set) => set.has(mask));
    const words = tellingWords(mask.name);
    if (isRead || words.every((word) => GENERAL_MASKS.has(word)) || mask.origin.halves) continue;
    const joinsCategories = partsOf(mask).some(
      (one) => says(one, CATEGORY_WORDS) && isSingleBit(one),
    );
    const text = 'has no category of its name, and no filter uses it, so it was left out.';
    if (styles.has(style(mask)) || joinsCategories)
      machine.warn('unpaired-mask', mask.line, mask.name, text);
  }
}

function textDialect(machine: Machine): Dialect {
  if (machine.language === 'gdscript') return 'godot';
  if (machine.language === 'python') return 'box2d-python';
  if (machine.language === 'c') return isBox2d3(machine) ? 'box2d' : 'planck';
  return machine.mentions('planck') ? 'planck' : 'matter';
}

function field(constant: Constant, value: Integer | Unknown = namedBy(constant)): Field {
  return { value, line: constant.line };
}

/** A filter for each mask that has a category of its name, and that none of `drafts` uses. */
export function pairedMaskDrafts(machine: Machine, drafts: readonly Draft[]): Draft[] {
  const uses = traceUses(drafts);
  const found = findPairs(machine.constants);
  reportUnpaired(machine, found, uses);
  const pairs = found.filter(
    ({ mask }) => !uses.mask.has(mask) && !uses.category.has(mask) && !mask.origin.halves,
  );
  const numbered = new Set(pairs.filter(({ category }) => category.counts).map(kin));
  const dialect = drafts[0]?.dialect ?? textDialect(machine);
  return pairs.map((pair) => {
    const { category, mask, group } = pair;
    const subject =
      tellingWords(category.name).join(' ') || tellingWords(category.owner?.name).join(' ');
    if (!isCalledMask(mask)) {
      const text = 'has the keys of a table of categories, so it was taken for their masks.';
      machine.warn('guessed-masks', mask.owner!.line, mask.owner!.name ?? 'A table', text);
    }
    if (mask.owner?.shape === 'open' && !mask.owner.inherits) {
      const text = `was taken for the mask of ${category.name}. Its engine is not known, so both masks must match here.`;
      machine.warn('guessed-masks', mask.line, mask.name, text);
    }
    const name = uses.category.has(category) ? `${subject} mask` : subject || undefined;
    const thing = { ...machine.newThing('literal', mask.name, mask.line), name };
    setFilterField(machine, thing, 'category', namedBy(category), category.line);
    setFilterField(machine, thing, 'mask', mask.origin, mask.line);
    if (group) setFilterField(machine, thing, 'group', group.origin, group.line);
    const bit = numbered.has(kin(pair))
      ? applyBinary('<<', integer(1), namedBy(category), machine.language, category.line)
      : undefined;
    return {
      thing,
      dialect,
      category: field(category, bit),
      mask: field(mask),
      group: group ? field(group) : { value: integer(0), line: mask.line },
    };
  });
}
