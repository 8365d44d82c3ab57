import { unionOf } from '../dialects/bit-lists';
import { isGodotQuery } from '../dialects/godot-kinds';
import { SPELLINGS, dialectOf, type Dialect, type Role } from '../dialects/spellings';
import { choiceIn } from '../evaluate/choices';
import { engineDefault } from '../evaluate/fields';
import type { Machine } from '../evaluate/machine';
import { asNumber, integer, isMissing, isNumber, unknown } from '../evaluate/values';
import type { Integer, Thing, Unknown, Value } from '../evaluate/values';
import type { Warn } from '../warnings';
import { reportChangingValues } from './changing-values';
import { reportArcadeGroups } from './guesses';
import { otherOutcomeDrafts } from './other-outcomes';
import { eachOutcome } from './outcomes';
import { pairedMaskDrafts } from './paired-masks';
import { reportUnreadFields } from './unread-fields';

export interface Field {
  readonly value: Integer | Unknown;
  readonly line: number;
}

/** A filter as the text has it, before its numbers are checked. */
export interface Draft extends Record<Exclude<Role, 'whole'>, Field> {
  readonly thing: Thing;
  readonly dialect: Dialect;
  /** Rapier's packed word, where that is what the text gave. */
  readonly word?: Integer | Unknown;
}

type Given = Partial<Record<Role, { readonly value: Value; readonly line: number }>>;

function givenFields(thing: Thing, dialect: Dialect): Given {
  const given: Given = {};
  const takesCommonWords = ['matter', 'phaser-arcade', 'box2d-python'].includes(dialect);
  for (const [key, line] of thing.filter!.lines) {
    const spelling = SPELLINGS.get(key)!;
    const value = thing.fields.get(key)!;
    const isOtherField = spelling.dialect === 'matter' && !takesCommonWords;
    const isUndefined = value.kind === 'thing' && isMissing(value) && !value.parent;
    if (spelling.role !== 'whole' && !isOtherField && !isUndefined)
      given[spelling.role] = { value, line };
  }
  return given;
}

/** `category`, `mask` and `group` are common words, so more is needed to make a filter of them. */
function looksLikeFilter(thing: Thing, { category, mask, group }: Given): boolean {
  if (thing.filter!.certain || thing.key === 'collisionFilter') return true;
  const values = [category, mask, group].flatMap((field) => field?.value ?? []);
  // A shop's list has a filter with a category too.
  const isSearch = !mask && values.every((value) => !isNumber(value));
  if (/filter/i.test(thing.name ?? '') && (!isSearch || /collision/i.test(thing.name!)))
    return true;
  const isBits = (value?: Value): boolean =>
    choiceIn(value)?.outcomes.some(isBits) ??
    (isNumber(value) && value.form !== 'decimal' && value.form !== 'boolean');
  const isNamed = isNumber(category?.value) && category.value.named;
  if (mask && category && (isNamed || values.some(isBits))) return true;
  if (values.some(({ kind }) => kind === 'text' || kind === 'function')) return false;
  if (mask && category) return thing.shape === 'literal' || values.some(isNumber);
  if (values.length > 1)
    return values.some(
      (value) => isBits(value) || (value.kind === 'integer' && (!!mask || value.value < 0n)),
    );
  // An item of an inventory has a category too, among other numbers.
  const isBare = [...thing.fields.values()].filter(isNumber).length < 2;
  const isAmongFilters = /filter/i.test(thing.parent?.name ?? '') && isNumber(values[0]);
  return thing.shape === 'literal' && (isAmongFilters || (!mask && isBits(values[0]) && isBare));
}

/** A helper such as `apply(body, filter)` only copies a filter, and defines none. */
function onlyPassesOn(values: readonly Value[]): boolean {
  return values.every((value) => value.kind === 'thing' && value.isParameter && value.parent);
}

function fieldsDrafts(machine: Machine, thing: Thing, warn: Warn): Draft[] {
  let dialect = dialectOf(machine, thing);
  let given = givenFields(thing, dialect);
  const fields = Object.values(given);
  if (fields.length === 0 || onlyPassesOn(fields.map(({ value }) => value))) return [];
  if (dialect === 'matter') {
    if (!looksLikeFilter(thing, given)) return [];
    if (!given.category && given.group && machine.mentions('addRigidBody', 'Ammo')) {
      dialect = 'ammo';
      given = { category: given.group, mask: given.mask };
    }
  }
  const field = (role: Exclude<Role, 'whole'>): Field => {
    const { value, line } = given[role] ?? { line: fields[0]!.line };
    if (value) return { value: unionOf(value, line), line };
    const hasNoLayer = dialect === 'godot' && role === 'category' && isGodotQuery(thing);
    const fallback =
      thing.filter!.zeroFilled || hasNoLayer
        ? integer(0, 'union')
        : engineDefault(thing, dialect, role);
    const key = role === 'mask' ? 'collidesWith' : 'belongsTo';
    const why = 'is not given, and its default depends on the collider';
    return {
      value: fallback ?? unknown(key, line, why),
      line,
    };
  };
  const all = [field('category'), field('mask'), field('group')];
  const values = all.map(({ value }) => value);
  return eachOutcome(values, warn).map((row) => {
    const [category, mask, group] = all.map(({ line }, i) => ({
      value: unionOf(row[i]!, line),
      line,
    }));
    return { thing, dialect, category: category!, mask: mask!, group: group! };
  });
}

/** Rapier's `category << 16 | mask`. Each half is traced to what it was made of. */
export function wordDraft(thing: Thing, word: Integer | Unknown, line: number): Draft {
  const isUnpacked = word.kind === 'integer' && word.value >> 16n === 0n && !word.halves;
  const half = (index: 0 | 1): Field => {
    const made = word.halves?.[index] ?? (index === 0 ? word.high : undefined);
    const parts = made ? [made] : index === 1 && isUnpacked ? [word] : [];
    if (word.kind === 'unknown') return { value: { ...word, constant: undefined, parts }, line };
    const value = BigInt.asUintN(16, index === 0 ? word.value >> 16n : word.value);
    return { value: { ...integer(value, 'union'), parts }, line };
  };
  return {
    thing,
    dialect: 'rapier',
    word,
    category: half(0),
    mask: half(1),
    group: { value: integer(0), line },
  };
}

/** A field for a whole filter that holds a packed word, or something that the text does not give. */
function wholeDrafts(machine: Machine, thing: Thing, key: string, warn: Warn): Draft[] {
  const line = thing.filter!.lines.get(key)!;
  const isFilterField =
    key !== 'filter' ||
    (machine.language === 'c' && /def|^[fs]d$/i.test(thing.label + (thing.name ?? '')));
  if (!isFilterField) return [];
  return eachOutcome([thing.fields.get(key)!], warn)
    .flat()
    .flatMap((value) => {
      if (key === 'collisionGroups' && isNumber(value)) return wordDraft(thing, value, line);
      const isOpen =
        value.kind === 'thing' && value.shape === 'open' && !value.filter && !value.isParameter;
      const isEnginesOwn = isOpen && /b2DefaultFilter|b2Filter\(/.test(value.label);
      const isLost = (isOpen && !isEnginesOwn) || value.kind === 'unknown';
      return isLost ? wordDraft(thing, asNumber(value, line), line) : [];
    });
}

function mayBe(value: Value | undefined, thing: Thing): boolean {
  return value === thing || !!choiceIn(value)?.outcomes.some((outcome) => mayBe(outcome, thing));
}

/** It was in a field such as `collisionFilter`, and something else has been put there since. */
function wasReplaced(thing: Thing): boolean {
  const { parent, key = '' } = thing;
  return SPELLINGS.get(key)?.role === 'whole' && !!parent && !mayBe(parent.fields.get(key), thing);
}

function draftsOf(machine: Machine, thing: Thing, warn: Warn): Draft[] {
  if (wasReplaced(thing)) return [];
  const wholes = [...thing.filter!.lines.keys()].filter(
    (key) => SPELLINGS.get(key)!.role === 'whole',
  );
  return [
    ...fieldsDrafts(machine, thing, warn),
    ...wholes.flatMap((key) => wholeDrafts(machine, thing, key, warn)),
  ];
}

export function collectDrafts(machine: Machine): Draft[] {
  const made = [...machine.filters].flatMap((thing) => draftsOf(machine, thing, machine.warn));
  const drafts = made.concat(
    otherOutcomeDrafts(machine, made, (thing) => draftsOf(machine, thing, () => {})),
  );
  const all = drafts.concat(pairedMaskDrafts(machine, drafts));
  reportUnreadFields(machine, all);
  reportArcadeGroups(machine, all);
  reportChangingValues(machine, made);
  return all;
}
