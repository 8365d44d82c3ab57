import { asThing, bind, filterState, setFilterField } from '../evaluate/fields';
import type { Machine } from '../evaluate/machine';
import { integer, type Thing, type Value } from '../evaluate/values';
import { reportStrayField } from './misspellings';
import { SPELLINGS, WHOLE_KEYS, isBox2d3 } from './spellings';
import { noteRestored } from './wiped-filters';

// Engines copy a filter out of the options or the definition that they are given. Following
// that lets one definition be reused for several shapes, and a body be changed once it is made.

/** A copy takes over the doubts about its source, which may not be listed itself. */
const MOST_UNDONE = 100;

const STRUCT_FIELDS = ['categoryBits', 'maskBits', 'groupIndex'];

function isAnonymous({ name, parent, renamable }: Thing): boolean {
  return renamable === true || (name === undefined && parent === undefined);
}

/** Gives `to` the filter fields that `from` has set. */
export function copyFields(machine: Machine, from: Thing, to: Thing): void {
  const original = from.filter!;
  for (const [key, line] of new Map(original.lines)) {
    const value = from.fields.get(key)!;
    const holdsFilter = SPELLINGS.get(key)!.role === 'whole' && value.kind === 'thing';
    if (!holdsFilter) setFilterField(machine, to, key, value, line);
  }
  const { certain, zeroFilled, spread, isComplete, registry, undone, doubtfulStart } = original;
  Object.assign(filterState(machine, to), {
    certain,
    zeroFilled,
    spread,
    isComplete,
    registry,
    source: from,
  });
  to.filter!.doubtfulStart = doubtfulStart && { ...doubtfulStart };
  to.filter!.undone.push(...undone.splice(0, MOST_UNDONE));
  original.taken = true;
}

export function copyFilter(machine: Machine, filter: Thing, line: number): Thing {
  const copy = machine.newThing('literal', filter.label, line);
  copyFields(machine, filter, copy);
  return copy;
}

/** A second name for one filter: a change through either shows in both. */
export function aliasFilter(machine: Machine, filter: Thing, line: number): Thing {
  const state = filterState(machine, filter);
  const alias = { ...machine.newThing('literal', filter.label, line), fields: filter.fields };
  state.taken = true;
  Object.assign(filterState(machine, alias), { ...state, source: filter, taken: false });
  return alias;
}

/** C's `{category, mask, group}` or `{.maskBits = …}` as a b2Filter. */
export function structFilter(machine: Machine, value: Value, line: number): Value {
  const isLiteral = value.kind === 'thing' && value.shape === 'literal' && isAnonymous(value);
  if (value.kind !== 'list' && !isLiteral) return value;
  const filter = isLiteral ? value : machine.newThing('literal', 'b2Filter', line);
  if (value.kind === 'list') {
    STRUCT_FIELDS.forEach((key, i) =>
      setFilterField(machine, filter, key, value.items[i] ?? integer(0), line),
    );
  }
  filterState(machine, filter).zeroFilled = isBox2d3(machine);
  return filter;
}

/** `owner.collisionFilter = value`, and the like. */
export function setWholeFilter(
  machine: Machine,
  owner: Thing,
  key: string,
  given: Value,
  line: number,
): void {
  let value = machine.language === 'c' ? structFilter(machine, given, line) : given;
  if (value.kind === 'thing' && (value.filter || value.shape === 'literal')) {
    if (value === owner.fields.get(key)) return noteRestored(value);
    if (key === 'collisionFilter' && value.shape === 'literal' && machine.hasFuel) {
      machine.spend(value.fields.size);
      for (const field of value.fields.keys()) reportStrayField(machine, value, field);
    }
    if (key !== 'filter') filterState(machine, value).certain = true;
    const isValueType = machine.language === 'c' || key === 'filter';
    if (!isAnonymous(value)) {
      value = (isValueType && value.filter ? copyFilter : aliasFilter)(machine, value, line);
    }
    Object.assign(value, { parent: owner, key, name: undefined, renamable: false });
  }
  setFilterField(machine, owner, key, value, line);
}

/** Sets any field of a thing, whether or not it is a filter's. */
export function writeField(
  machine: Machine,
  thing: Thing,
  key: string,
  value: Value,
  line: number,
): void {
  const role = SPELLINGS.get(key)?.role;
  if (thing.shape === 'missing') thing.shape = 'open';
  if (role === 'whole') setWholeFilter(machine, thing, key, value, line);
  else if (role) setFilterField(machine, thing, key, value, line);
  else bind(machine, thing, key, value, line);
  if (thing.key === 'collisionFilter') reportStrayField(machine, thing, key, line);
}

/** Gives what an engine call makes the filter of the options that it was called with. */
export function takeFilter(machine: Machine, options: Thing, made: Thing, line: number): void {
  const isTemporary = isAnonymous(options);
  const moveOrCopy = (from: Thing, to: Thing): void => {
    copyFields(machine, from, to);
    if (!isTemporary) return;
    machine.filters.delete(from);
    to.filter!.source = from.filter!.source;
  };
  for (const key of WHOLE_KEYS) {
    const held = options.fields.get(key);
    if (held?.kind !== 'thing') continue;
    if (held.filter) {
      const copy = machine.newThing('literal', held.label, line);
      moveOrCopy(held, copy);
      setWholeFilter(machine, made, key, copy, line);
    } else if (options.filter?.lines.has(key)) {
      setFilterField(machine, made, key, held, options.filter.lines.get(key)!);
    }
  }
  if (options.filter) moveOrCopy(options, made);
}

/** The thing in a field such as `collisionFilter`, made if need be. */
export function heldFilter(machine: Machine, owner: Thing, key: string, line: number): Thing {
  const held = owner.fields.get(key);
  if (held?.kind === 'thing') return held;
  const made = held
    ? asThing(machine, held, line)
    : machine.newThing('open', `${owner.label}.${key}`, line);
  owner.fields.set(
    key,
    Object.assign(made, { key, parent: owner, born: owner.born, isParameter: owner.isParameter }),
  );
  return made;
}
