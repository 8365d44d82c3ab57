import { isPythonFilter, pythonQueryFilter } from '../dialects/box2d-python';
import { readOutsideCall } from '../dialects/outside-call';
import type { Entry, ExpressionOf, Step } from '../parse/syntax';
import { asThing, findField, keyOf, readField } from './fields';
import { callClosure, findConstructor } from './functions';
import type { Machine } from './machine';
import { asNumber, isNumber, type Thing, type Value } from './values';

// Members, indexes and calls: `a.b[c](d)`.

/** A list that is spread into itself doubles each time. */
const LONGEST_SPREAD = 1000;

interface Arguments {
  readonly values: Value[];
  readonly keywords: Map<string, Value>;
}

/** The items of a list, or the arguments of a call. */
export function evaluateEntries(machine: Machine, entries: readonly Entry[]): Arguments {
  const values: Value[] = [];
  const keywords = new Map<string, Value>();
  for (const { key, value: expression, spread } of entries) {
    const value = machine.evaluate(expression);
    const fits = value.kind === 'list' && value.items.length + values.length <= LONGEST_SPREAD;
    if (key?.kind === 'string') keywords.set(key.text, value);
    else if (!spread) values.push(value);
    else if (fits && machine.hasFuel) machine.spend(values.push(...value.items));
    else if (value.kind === 'thing' && value.shape === 'literal' && machine.hasFuel) {
      machine.spend(value.fields.size);
      for (const [name, field] of value.fields) keywords.set(name, field);
    } else values.push(asNumber(value, expression.line));
  }
  return { values, keywords };
}

export function stepKey(machine: Machine, step: Exclude<Step, { kind: 'call' }>): string {
  return step.kind === 'member' ? step.name : keyOf(machine.evaluate(step.index));
}

export function readMember(machine: Machine, owner: Value, key: string, line: number): Value {
  // A member of a Python Enum.
  if (isNumber(owner) && key === 'value') return owner;
  if (isPythonFilter(owner) && key === 'b2QueryFilter')
    return pythonQueryFilter(machine, owner, line);
  const item =
    owner.kind === 'list' && /^-?\d+$/.test(key) ? owner.items.at(Number(key)) : undefined;
  return item ?? readField(machine, asThing(machine, owner, line), key, line);
}

function construct(machine: Machine, type: Thing, given: Arguments, line: number): Value {
  const self = { ...machine.newThing('open', type.label, line), inherits: type, hint: type.label };
  const constructor = findConstructor(type);
  type.instance = self;
  if (constructor) {
    callClosure(machine, constructor, { ...given, self, line });
    return self;
  }
  return readOutsideCall({
    machine,
    name: 'super',
    label: type.label,
    receiver: self,
    ...given,
    line,
  });
}

interface Callee {
  readonly value: Value;
  /** What it was found on, if it follows a dot. */
  readonly receiver?: Value;
  readonly name: string;
}

function callValue(machine: Machine, callee: Callee, given: Arguments, line: number): Value {
  const { value, name } = callee;
  const { self } = machine.scope;
  const isBaseConstructor = name === 'super' || name === '__init__';
  const receiver = isBaseConstructor ? self : callee.receiver;
  if (name === 'super' && machine.language === 'python') return value;
  const target =
    name === 'super' && value.kind === 'thing' ? (findConstructor(value) ?? value) : value;
  if (target.kind === 'function') {
    // Inside its own class, a class's name finds the constructor.
    const { owner } = machine.scope;
    if (owner && owner === target.scope.owner && name === owner.label)
      return construct(machine, owner, given, line);
    const own = receiver?.kind === 'thing' ? receiver : target.scope.owner && self;
    return callClosure(machine, target, { ...given, self: own, line });
  }
  const thing = asThing(machine, target, line);
  if (thing.shape === 'enum' && given.values[0]) return given.values[0];
  if (thing.shape === 'class' && !isBaseConstructor) return construct(machine, thing, given, line);
  // By its own name, in case it was imported or unpacked under another.
  const known = isBaseConstructor ? name : (thing.key ?? name);
  return readOutsideCall({
    machine,
    name: known,
    label: thing.label,
    receiver: receiver ?? self,
    ...given,
    line,
  });
}

/** A method is looked up without being left behind as a field. */
function findMethod(machine: Machine, receiver: Value, key: string, line: number): Value {
  const thing = asThing(machine, receiver, line);
  const isNew = key === 'new' && thing.shape === 'class';
  const label = `${thing.label}.${key}`;
  return findField(thing, key) ?? (isNew ? thing : machine.newThing('open', label, line));
}

/** Evaluates a chain as far as its first `count` steps. */
export function evaluateChain(
  machine: Machine,
  { base, steps }: ExpressionOf<'chain'>,
  count = steps.length,
): Value {
  let current: Callee = {
    value: machine.evaluate(base),
    name: base.kind === 'name' ? base.name : '',
  };
  for (let i = 0; i < count; i++) {
    const step = steps[i]!;
    if (step.kind === 'call') {
      current = {
        value: callValue(machine, current, evaluateEntries(machine, step.entries), step.line),
        name: '',
      };
    } else {
      const name = stepKey(machine, step);
      const isCalled = step.kind === 'member' && steps[i + 1]?.kind === 'call';
      const value = (isCalled ? findMethod : readMember)(machine, current.value, name, step.line);
      current = { value, receiver: current.value, name };
    }
  }
  if (machine.repeating > 0) machine.spend(count);
  return current.value;
}
