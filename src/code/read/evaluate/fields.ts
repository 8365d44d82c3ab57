import { builtInValue } from '../dialects/built-ins';
import { unionOf } from '../dialects/bit-lists';
import { ARCADE_FULL_MASK, isArcadeGroup } from '../dialects/phaser-objects';
import { SPELLINGS, defaultValue, dialectOf, type Dialect, type Role } from '../dialects/spellings';
import { noteRestored } from '../dialects/wiped-filters';
import { noteOverwrite } from './branches';
import { noteFlag } from './changes';
import type { Machine } from './machine';
import { asNumber, integer, isNumber, namedBy } from './values';
import type { Constant, FilterState, Integer, Thing, Value } from './values';

const LONGEST_ANCESTRY = 20;

/** Stands for an index that could not be worked out. */
const ANY_INDEX = '[…]';

export function keyOf(value: Value): string {
  if (value.kind === 'text') return value.text;
  return value.kind === 'integer' ? String(value.value) : ANY_INDEX;
}

export function findField(thing: Thing, key: string): Value | undefined {
  let holder: Thing | undefined = thing;
  for (let i = 0; holder && i < LONGEST_ANCESTRY; i++, holder = holder.inherits) {
    const value = holder.fields.get(key);
    if (value) return value;
  }
  return undefined;
}

export function filterState(machine: Machine, thing: Thing): FilterState {
  machine.filters.add(thing);
  return (thing.filter ??= { lines: new Map(), undone: [] });
}

const defaults = new WeakSet<Value>();

/** What a field of `filter` starts as. Undefined where that depends on more than the text shows. */
export function engineDefault(filter: Thing, dialect: Dialect, role: Role): Integer | undefined {
  const isFull = dialect === 'phaser-arcade' && role === 'mask' && isArcadeGroup(filter.parent!);
  const bits = isFull ? ARCADE_FULL_MASK : defaultValue(dialect, role);
  if (bits === undefined) return undefined;
  const value = integer(bits, 'union');
  defaults.add(value);
  return value;
}

export function isEngineDefault(value: Value): boolean {
  return defaults.has(value);
}

/** A filter's field that the text has not set has the engine's default. */
function unsetFilterField(machine: Machine, thing: Thing, key: string): Value | undefined {
  const spelling = SPELLINGS.get(key);
  if (!spelling || thing.filter?.lines.has(key) || !(thing.filter || machine.assigning === thing)) {
    return undefined;
  }
  const isCommonWord = spelling.dialect === 'matter';
  if (isCommonWord && !thing.filter?.certain && thing.key !== 'collisionFilter') return undefined;
  return engineDefault(thing, dialectOf(machine, thing, key), spelling.role);
}

export function readField(machine: Machine, thing: Thing, key: string, line: number): Value {
  const known = unsetFilterField(machine, thing, key) ?? findField(thing, key);
  if (known) return known;
  const builtIn = thing.shape === 'open' && builtInValue(machine, key, line, thing.key ?? '');
  if (builtIn) return builtIn;
  // A Phaser game object and its Matter body have one filter between them.
  if (key === 'body' && thing.shape !== 'literal') return thing;
  const isClosed = thing.shape === 'literal' && key !== ANY_INDEX && !thing.filter?.spread;
  const isMissing = isClosed || thing.shape === 'missing';
  const owner = thing.shape === 'open' ? thing.label : (thing.name ?? thing.label);
  const label = key === ANY_INDEX ? owner + key : `${owner}.${key}`;
  const field = machine.newThing(isMissing ? 'missing' : 'open', label, line);
  Object.assign(field, { key, parent: thing, born: thing.born, isParameter: thing.isParameter });
  if (/^[^\d[]/.test(key)) field.name = key;
  thing.fields.set(key, field);
  return field;
}

/** Whatever is not a thing is given one to stand for it, so that it can still take a filter. */
export function asThing(machine: Machine, value: Value, line: number): Thing {
  if (value.kind === 'thing') return value;
  const name = isNumber(value) ? value.constant?.name : undefined;
  return { ...machine.newThing('open', name ?? `a ${value.kind}`, line), name };
}

/** What its `label` or `name` field calls it. */
export function labelField(thing: Thing): string | undefined {
  const label = findField(thing, 'label') ?? findField(thing, 'name');
  return (label?.kind === 'text' && label.text.trim()) || undefined;
}

function nameThing(thing: Thing, owner: Thing, key: string): void {
  if (thing.name !== undefined && !thing.renamable) return;
  thing.hint ??= thing.name;
  thing.name = /^[^\d[]/.test(key) ? key : undefined;
  thing.renamable = false;
  if (owner.shape !== 'scope' && owner !== thing) thing.parent = owner;
}

function nameNumber(
  machine: Machine,
  value: Value,
  owner: Thing,
  name: string,
  line: number,
): Value {
  const constant: Constant = { name, line, owner, origin: asNumber(value, line) };
  machine.constants.push(constant);
  return namedBy(constant);
}

/** A member of a Java enum, such as `WALL(1)`, names the one number that it holds. */
function nameOnlyNumber(machine: Machine, member: Thing, name: string, line: number): void {
  const [only, ...more] = [...member.fields].filter(([, value]) => isNumber(value));
  if (!only || more.length > 0) return;
  const [key, value] = only;
  if (isNumber(value) && value.constant?.owner === member) value.constant.passing = true;
  member.fields.set(key, nameNumber(machine, value, member.inherits!, name, line));
}

/** Puts a value in a variable or a plain field, which is how numbers and things get their names. */
export function bind(
  machine: Machine,
  owner: Thing,
  key: string,
  value: Value,
  line: number,
): void {
  const old = owner.fields.get(key);
  const isReassigned = isNumber(old) && old.constant?.owner === owner && old.constant.name === key;
  let stored = value;
  if (isNumber(value) && value.form !== 'boolean') {
    stored = nameNumber(machine, value, owner, key, line);
    // A counter is no category, but `let wall = 0; wall = nextCategory()` is one.
    if (isReassigned && old.kind === 'integer' && old.value !== 0n && value.form !== 'allocated') {
      old.constant!.passing = machine.constants.at(-1)!.passing = true;
    }
  } else if (value.kind === 'thing') {
    // Recorded in case it stands among categories, where it must be reported.
    const isOpen = value.shape === 'open' && (owner.shape !== 'scope' || /^[A-Z\d_]+$/.test(key));
    if (value.inherits === owner) nameOnlyNumber(machine, value, key, line);
    else if (isOpen) nameNumber(machine, value, owner, key, line);
    nameThing(value, owner, key);
  } else if (value.kind === 'function') {
    value.name ??= key;
  } else if (value.kind === 'list' && !value.named) {
    value.named = true;
    // Recorded in case it is a mask that goes with a category.
    const isBits =
      value.items.length > 0 && value.items.every((item) => isNumber(item) && item.named);
    if (isBits) nameNumber(machine, unionOf(value, line), owner, key, line);
    for (const item of value.items)
      if (item.kind === 'thing') nameThing(item, owner, labelField(item) ?? key);
  }
  noteFlag(key, old ?? findField(owner, key), value);
  noteOverwrite(machine, owner, key);
  owner.fields.set(key, stored);
}

/** Sets one of the fields in SPELLINGS. */
export function setFilterField(
  machine: Machine,
  thing: Thing,
  key: string,
  value: Value,
  line: number,
): void {
  noteOverwrite(machine, thing, key);
  const state = filterState(machine, thing);
  state.lines.delete(key);
  state.lines.set(key, line);
  state.taken = false;
  noteRestored(thing, key);
  if (state.doubtfulStart) state.doubtfulStart.isBuiltOn = true;
  thing.fields.set(key, value);
}
