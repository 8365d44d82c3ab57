import type { Expression } from '../parse/syntax';
import { applyBinary } from './integers';
import type { Machine } from './machine';
import { isTruthy, type Decision, type Value } from './values';

export interface Condition extends Decision {
  /** Undefined if it cannot be told. */
  readonly holds: boolean | undefined;
  /** It holds when what `key` stands for does not. */
  readonly isNegated: boolean;
}

/** Equal for one value, however the text reaches it. */
function identity(machine: Machine, value: Value): string {
  if (value.kind === 'integer') return String(value.value);
  if (value.kind === 'text' && value.text.length < 100) return `"${value.text}"`;
  if (!machine.identities.has(value)) machine.identities.set(value, machine.identities.size);
  return `#${machine.identities.get(value)}`;
}

export function causeOf(value: Value): string {
  if (value.kind === 'thing') return value.label;
  return value.kind === 'unknown' ? value.cause : 'A condition';
}

/** With no `key`, it is taken to have nothing to do with any other. */
export function newDecision(machine: Machine, cause: string, line: number, key?: string): Decision {
  const recurs = machine.frame !== undefined || machine.uncountedLoops > 0;
  return { key: key ?? `decision ${machine.decisions++}`, cause, line, recurs, work: 0 };
}

function condition(machine: Machine, value: Value, key: string, line: number): Condition {
  const decision = newDecision(machine, causeOf(value), line, key);
  return { ...decision, holds: isTruthy(value), isNegated: false };
}

function negation({ holds, isNegated, ...decision }: Condition): Condition {
  return { ...decision, holds: holds === undefined ? undefined : !holds, isNegated: !isNegated };
}

export function equality(machine: Machine, a: Value, b: Value, line: number): Condition {
  const key = `${identity(machine, a)} == ${identity(machine, b)}`;
  return condition(machine, applyBinary('==', a, b, machine.language, line), key, line);
}

export function evaluateCondition(machine: Machine, test: Expression): Condition {
  if (test.kind === 'unary' && test.operator === '!')
    return negation(evaluateCondition(machine, test.operand));
  const only = test.kind === 'binary' && test.rest.length === 1 ? test.rest[0] : undefined;
  if (test.kind === 'binary' && (only?.operator === '==' || only?.operator === '!=')) {
    const [a, b] = [machine.evaluate(test.first), machine.evaluate(only.operand)];
    const equal = equality(machine, a, b, test.line);
    return only.operator === '==' ? equal : negation(equal);
  }
  const value = machine.evaluate(test);
  return condition(machine, value, identity(machine, value), test.line);
}
