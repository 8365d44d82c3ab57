import { combinePythonFilters, isPythonFilter } from '../dialects/box2d-python';
import { aliasFilter, writeField } from '../dialects/copies';
import { arcadeField } from '../dialects/phaser';
import { noteReplacedFilter } from '../dialects/pitfalls';
import type { Expression, ExpressionOf } from '../parse/syntax';
import { evaluateChain, readMember, stepKey } from './chains';
import { asCounter, derivedFrom } from './changes';
import { causeOf } from './conditions';
import { asThing, bind, keyOf, readField } from './fields';
import { applyBinary } from './integers';
import type { Machine } from './machine';
import { isMissing, isTruthy, unknown, type Thing, type Value } from './values';
import { isOwnField, readVariable, variableHome } from './variables';

/** A variable or a field, with whatever leads to it already evaluated. */
interface Place {
  readonly owner?: Thing;
  readonly read: () => Value;
  readonly write: (value: Value) => void;
}

export function applyOperator(
  machine: Machine,
  operator: string,
  a: Value,
  b: Value,
  line: number,
): Value {
  if (operator === '|' && isPythonFilter(a) && isPythonFilter(b))
    return combinePythonFilters(machine, a, b, line);
  if (operator === '+' && a.kind === 'list' && b.kind === 'list' && machine.hasFuel) {
    machine.spend(a.items.length + b.items.length);
    return { kind: 'list', items: a.items.concat(b.items) };
  }
  if (operator !== '&&' && operator !== '||' && operator !== '??') {
    return derivedFrom(a, applyBinary(operator, a, b, machine.language, line));
  }
  const truthy = isTruthy(a);
  // `body = body || make()` is a body either way.
  if (truthy === undefined && a.kind === 'thing' && b.kind === 'thing') return b;
  if (truthy === undefined) {
    return { ...unknown(causeOf(a), line, 'has no value that this text gives'), parts: [a, b] };
  }
  const keepsFirst = operator === '??' ? !isMissing(a) : truthy === (operator === '||');
  return keepsFirst ? a : b;
}

function bindVariable(
  machine: Machine,
  home: Thing,
  name: string,
  given: Value,
  line: number,
): void {
  let value = given;
  // What starts as null is assigned later, perhaps by code that is not here.
  if (value.kind === 'thing' && value.shape === 'missing' && !value.parent)
    value = machine.newThing('open', name, line);
  if (
    isPythonFilter(value) &&
    value.name !== undefined &&
    value.name !== name &&
    !value.renamable
  ) {
    value = aliasFilter(machine, value, line);
  }
  bind(machine, home, name, value, line);
}

/** Takes a value apart by a pattern such as `[a, { b = 1 }]`, and hands each part to `put`. */
function destructure(
  machine: Machine,
  pattern: Expression,
  value: Value,
  put: (target: Expression, part: Value) => void,
): void {
  if (pattern.kind === 'assign') {
    destructure(
      machine,
      pattern.target,
      isMissing(value) ? machine.evaluate(pattern.value) : value,
      put,
    );
  } else if (pattern.kind === 'list' || pattern.kind === 'object') {
    pattern.entries.forEach(({ key, value: target, spread }, i) => {
      const name = key ? keyOf(machine.evaluate(key)) : String(i);
      const isRest = spread && pattern.kind === 'object';
      destructure(
        machine,
        target,
        isRest ? value : readMember(machine, value, name, target.line),
        put,
      );
    });
  } else {
    put(pattern, value);
  }
}

function fieldPlace(machine: Machine, owner: Thing, key: string, line: number): Place {
  return {
    owner,
    read: () => readField(machine, owner, key, line),
    write: (value) => {
      writeField(machine, owner, key, value, line);
      if (key === 'collisionFilter') noteReplacedFilter(owner, value, line);
    },
  };
}

function placeOf(machine: Machine, target: Expression): Place {
  const { line } = target;
  if (target.kind === 'name') {
    const { name } = target;
    if (isOwnField(machine, name)) return fieldPlace(machine, machine.scope.self, name, line);
    return {
      read: () => readVariable(machine, name, line),
      write: (value) => bindVariable(machine, variableHome(machine, name), name, value, line),
    };
  }
  const last = target.kind === 'chain' ? target.steps.at(-1)! : undefined;
  if (target.kind === 'chain' && last && last.kind !== 'call') {
    const owner = asThing(machine, evaluateChain(machine, target, target.steps.length - 1), line);
    const key = stepKey(machine, last);
    const [holder, field] = arcadeField(machine, owner, key, target) ?? [owner, key];
    return fieldPlace(machine, holder, field, last.line);
  }
  const isPattern = target.kind === 'list' || target.kind === 'object';
  return {
    read: () => machine.evaluate(target),
    write: (value) => {
      if (isPattern)
        destructure(machine, target, value, (inner, part) => placeOf(machine, inner).write(part));
    },
  };
}

export function evaluateAssignment(machine: Machine, assignment: ExpressionOf<'assign'>): Value {
  const { operator, target, givesOld, line } = assignment;
  const place = placeOf(machine, target);
  const outer = machine.assigning;
  machine.assigning = place.owner;
  const old = operator === '' ? undefined : place.read();
  const operand = machine.evaluate(assignment.value);
  machine.assigning = outer;
  const value = old ? applyOperator(machine, operator, old, operand, line) : operand;
  place.write(value);
  const result = givesOld ? old! : value;
  const counts = (operator === '+' || operator === '-') && result.kind === 'integer';
  return counts && machine.frame ? asCounter(result.constant?.name ?? 'A counter', result) : result;
}

/** A parameter only passes a value on, so it does not name it. */
export function declare(
  machine: Machine,
  pattern: Expression,
  value: Value,
  isArgument: boolean,
  home = machine.scope.variables,
): void {
  destructure(machine, pattern, value, (target, part) => {
    if (target.kind !== 'name') return;
    // Several files in one paste: `const { A } = require(…)` must not hide the A that is here.
    const isImport = target !== pattern && value.kind === 'thing' && value.label === 'require()';
    if (isArgument) home.fields.set(target.name, part);
    else if (!isImport || !home.fields.has(target.name))
      bindVariable(machine, home, target.name, part, target.line);
  });
}
