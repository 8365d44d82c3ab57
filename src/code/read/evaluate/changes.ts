import { appendTo } from '../../../geometry/grouping';
import type { Machine } from './machine';
import { isNumber, type Value } from './values';

// A flag or a counter is read with the value that it has at the time. The game goes on to change it.

interface Variable {
  readonly name: string;
  changes: boolean;
}

/** A value that a filter rests on, and the line where it does so. */
export type Use = readonly [value: Value, line: number];

const variables = new WeakMap<Value, Variable>();
const switches = new WeakMap<Machine, Use[]>();

export function noteFlag(name: string, old: Value | undefined, value: Value): void {
  const wasFlag = old?.kind === 'integer' && old.form === 'boolean';
  const variable = (wasFlag && variables.get(old)) || { name, changes: false };
  if (wasFlag && (value.kind !== 'integer' || value.value !== old.value)) variable.changes = true;
  if (isNumber(value) && value.form === 'boolean' && !variables.has(value))
    variables.set(value, variable);
}

export function asCounter(name: string, value: Value): Value {
  const count = { ...value };
  variables.set(count, { name, changes: true });
  return count;
}

export function derivedFrom(operand: Value, result: Value): Value {
  const variable = variables.get(operand);
  if (variable && isNumber(result)) variables.set(result, variable);
  return result;
}

/** The name of the flag or counter that a value comes from, if that changes. */
export function changingVariable(value: Value): string | undefined {
  const variable =
    variables.get(value) ??
    (isNumber(value) && value.constant ? variables.get(value.constant.origin) : undefined);
  return variable?.changes ? variable.name : undefined;
}

/** Call for a value that turns a bit on or off. */
export function noteSwitch(machine: Machine, use: Use): void {
  appendTo(switches, machine, use);
}

export function switchesIn(machine: Machine): readonly Use[] {
  return switches.get(machine) ?? [];
}
