import { copyFilter, heldFilter, structFilter, takeFilter, writeField } from '../dialects/copies';
import { spreadFields } from '../dialects/standard-library';
import type { Expression, ExpressionOf } from '../parse/syntax';
import { applyOperator, evaluateAssignment } from './assignments';
import { evaluateChain, evaluateEntries } from './chains';
import { derivedFrom } from './changes';
import { eitherOf } from './choices';
import { evaluateCondition } from './conditions';
import { keyOf } from './fields';
import { applyUnary, castInteger } from './integers';
import type { Machine } from './machine';
import { boolean, isNumber, isTruthy, tracedInteger, unknown } from './values';
import type { Closure, Thing, Value } from './values';
import { readVariable } from './variables';

/** Keeps well inside the stack, however constants refer to each other. */
const DEEPEST = 500;

function evaluateObject(
  machine: Machine,
  { entries, line }: ExpressionOf<'list' | 'object'>,
): Thing {
  const object = machine.newThing('literal', 'an object', line);
  for (const { key, within = [], value: expression, spread } of entries) {
    const name = key && keyOf(machine.evaluate(key));
    const value = machine.evaluate(expression);
    if (spread) spreadFields(machine, value, object, expression.line);
    if (name === undefined) continue;
    const owner = within.reduce((outer, field) => heldFilter(machine, outer, field, line), object);
    writeField(machine, owner, name, value, expression.line);
  }
  return object;
}

/** A cast in C, or the type that a variable is declared with. */
function evaluateCast(machine: Machine, { type, operand, line }: ExpressionOf<'cast'>): Value {
  const given = machine.evaluate(operand);
  if (type === 'array') return given;
  if (/\bb2(Query)?Filter$/.test(type)) {
    const isCopied =
      given.kind === 'thing' && given.filter && (given.name ?? given.key) !== undefined;
    return isCopied ? copyFilter(machine, given, line) : structFilter(machine, given, line);
  }
  // `int a{1}` and `int a(1)`
  const value =
    given.kind === 'list' && given.items.length === 1 && isNumber(given.items[0])
      ? given.items[0]
      : given;
  if (value.kind === 'integer') return castInteger(value, type) ?? value;
  if (value.kind !== 'thing' || value.name === undefined || !/\bb2\w+Def$/.test(type)) return value;
  const copy = machine.newThing('open', value.label, line);
  takeFilter(machine, value, copy, line);
  return copy;
}

function evaluateChoice(machine: Machine, { test, yes, no }: ExpressionOf<'choice'>): Value {
  const condition = evaluateCondition(machine, test);
  if (condition.holds !== undefined) return machine.evaluate(condition.holds ? yes : no);
  const outcomes = [machine.evaluate(yes), machine.evaluate(no)];
  return eitherOf(condition, condition.isNegated ? outcomes.reverse() : outcomes);
}

function evaluateKind(machine: Machine, expression: Expression): Value {
  const { line } = expression;
  switch (expression.kind) {
    case 'number': {
      const { value, width, decimal } = expression;
      return tracedInteger(value, width, { form: decimal ? 'decimal' : 'bits' });
    }
    case 'string':
      return { kind: 'text', text: expression.text };
    case 'name':
      return readVariable(machine, expression.name, line);
    case 'unary': {
      const operand = machine.evaluate(expression.operand);
      const truthy = expression.operator === '!' ? isTruthy(operand) : undefined;
      return truthy === undefined
        ? applyUnary(expression.operator, operand, machine.language, line)
        : derivedFrom(operand, boolean(!truthy));
    }
    case 'binary':
      return expression.rest.reduce(
        (left, { operator, operand }) =>
          applyOperator(machine, operator, left, machine.evaluate(operand), operand.line),
        machine.evaluate(expression.first),
      );
    case 'assign':
      return evaluateAssignment(machine, expression);
    case 'choice':
      return evaluateChoice(machine, expression);
    case 'chain':
      return evaluateChain(machine, expression);
    case 'list':
      return { kind: 'list', items: evaluateEntries(machine, expression.entries).values };
    case 'object':
      return evaluateObject(machine, expression);
    case 'cast':
      return evaluateCast(machine, expression);
    case 'function': {
      const { scope } = machine;
      const closure: Closure = {
        kind: 'function',
        syntax: expression,
        scope,
        self: scope.self,
        name: expression.name,
      };
      machine.unread.push(closure);
      return closure;
    }
    case 'opaque': {
      const parts = expression.parts.map((part) => machine.evaluate(part));
      const cause = expression.text || 'The end';
      return { ...unknown(cause, line, 'is not understood as a whole number'), parts };
    }
  }
}

export function evaluate(machine: Machine, expression: Expression): Value {
  if (machine.depth > DEEPEST)
    return unknown('An expression', expression.line, 'depends on too many others');
  if (machine.repeating > 0) machine.spend(1);
  machine.depth++;
  const value = evaluateKind(machine, expression);
  machine.depth--;
  return value;
}
