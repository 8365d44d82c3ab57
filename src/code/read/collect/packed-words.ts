import { filterState } from '../evaluate/fields';
import { isPowerOfTwo } from '../evaluate/integers';
import type { Machine } from '../evaluate/machine';
import { isNumber, type Constant, type Value } from '../evaluate/values';
import { wordDraft, type Draft } from './drafts';
import { namesCollisions, namesMeasure, namesNoCategory } from './name-hints';

const RAPIER_WORDS = [
  'RAPIER',
  'Rapier',
  'rapier',
  'setCollisionGroups',
  'collisionGroups',
  'InteractionGroups',
  'interactionGroups',
];

function isShifted(value: Value): boolean {
  return isNumber(value) && !value.named && value.kind === 'integer' && value.value > 0xffffn;
}

/** `red << 16 | blue` packs two numbers as well, so the shape alone is not enough. */
function looksPacked({ name, origin, owner }: Constant, isRapier: boolean): boolean {
  if (namesMeasure(name) || namesMeasure(owner?.name)) return false;
  const isHinted = namesCollisions(name) || namesCollisions(owner?.name);
  if (origin.halves) {
    const [high, low] = origin.halves;
    const isNamed = isNumber(high) && high.named === true;
    const isOfCategories =
      isNamed && (isHinted || high.form !== 'decimal' || namesCollisions(high.constant?.name));
    return !isShifted(low) && (isRapier || isOfCategories);
  }
  const isWord = origin.kind === 'integer' && origin.value > 0xffffn && origin.value < 0xffffffffn;
  return isRapier && isHinted && isWord && origin.form === 'bits' && !isPowerOfTwo(origin.value);
}

/**
 * A constant that holds Rapier's packed word is a filter in its own right. Gives a draft for each,
 * and makes it the source of the colliders that use it.
 */
export function packedWordDrafts(machine: Machine, drafts: readonly Draft[]): Map<Constant, Draft> {
  const isRapier = machine.mentions(...RAPIER_WORDS);
  const used = new Set(drafts.map(({ word }) => word?.constant));
  const words = new Map<Constant, Draft>();
  for (const constant of machine.constants) {
    const { name, line, origin, owner, passing } = constant;
    const isAlias = origin.constant !== undefined && !origin.constant.passing;
    // A lone bit in the place of a word is a category that was never packed.
    const isOneBit =
      origin.kind === 'integer' && isPowerOfTwo(origin.value) && origin.value <= 0xffffn;
    if (passing || (isOneBit && !origin.halves) || namesNoCategory(name)) continue;
    if (!used.has(constant) && (isAlias || !looksPacked(constant, isRapier))) continue;
    const parent = owner?.shape === 'scope' ? undefined : owner;
    const thing = {
      ...machine.newThing('literal', name, line),
      name,
      parent,
      context: owner?.context,
    };
    filterState(machine, thing).taken = used.has(constant);
    words.set(constant, wordDraft(thing, origin, line));
  }
  for (const { word, thing } of drafts) {
    const source = word?.constant && words.get(word.constant);
    if (source) thing.filter!.source = source.thing;
  }
  return words;
}
