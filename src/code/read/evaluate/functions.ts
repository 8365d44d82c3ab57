import { copyFilter } from '../dialects/copies';
import type { Parameter } from '../parse/syntax';
import { inBranch } from './branches';
import { eitherOf } from './choices';
import { newDecision } from './conditions';
import { findField } from './fields';
import type { Frame, Machine } from './machine';
import { noteMaker } from './makers';
import { isMissing, isNumber, unknown } from './values';
import type { Closure, Thing, Value } from './values';

/** Calls are followed only this deep, counted in expressions and statements. */
const DEEPEST_CALL = 150;

/** How many calls in a row are followed through files with no filter, if they hand on no named number. */
const LONGEST_DETOUR = 2;

const CONSTRUCTORS = ['constructor', '__init__', '_init'];

/** Engines and frameworks always call these, and before the others. */
const SET_UP = /^(_*init\w*|constructor|preload|create|setup|start|main|_ready|_enter_tree)$/i;

export interface Invocation {
  readonly values: readonly Value[];
  readonly keywords?: ReadonlyMap<string, Value>;
  readonly self?: Thing;
  readonly line: number;
}

/** Python's methods list `self`, but their callers do not. */
function parametersOf({ language }: Machine, { syntax, scope }: Closure): readonly Parameter[] {
  const first = syntax.parameters[0]?.target;
  const takesSelf =
    language === 'python' && scope.owner && first?.kind === 'name' && first.name === 'self';
  return takesSelf ? syntax.parameters.slice(1) : syntax.parameters;
}

function parameterName({ target }: Parameter): string {
  return target.kind === 'name' ? target.name : 'options';
}

export function isConstructor({ name, scope }: Closure): boolean {
  return CONSTRUCTORS.includes(name ?? '') || (!!name && name === scope.owner?.label);
}

function detourOf({ modules, frame }: Machine, { scope }: Closure): number {
  return modules.isHolder(scope.module.source) ? 0 : (frame?.detour ?? 0) + 1;
}

function isNamedNumber(value: Value): boolean {
  return value.kind === 'integer' && !!value.named;
}

/** Reads the body, and gives all that it may return. */
function readBody(
  machine: Machine,
  closure: Closure,
  self: Thing,
  argumentFor: (parameter: Parameter, i: number) => Value,
): Value[] {
  const { syntax, name } = closure;
  const className = closure.scope.context;
  const context = name === undefined || SET_UP.test(name) ? className : name;
  const [outer, outerLoop] = [machine.frame, machine.loop];
  const detour = detourOf(machine, closure);
  const frame: Frame = { branch: machine.branch, detour, results: [], returned: false };
  machine.read.add(syntax);
  machine.calling.add(syntax);
  machine.frame = frame;
  machine.loop = undefined;
  machine.within(machine.newScope(closure.scope, { self, context, outerNames: undefined }), () => {
    parametersOf(machine, closure).forEach((parameter, i) => {
      const argument = argumentFor(parameter, i);
      machine.walkers.declare(machine, parameter.target, argument, true);
      if (parameter.isField) self.fields.set(parameterName(parameter), argument);
    });
    machine.execute(syntax.body);
  });
  machine.frame = outer;
  machine.loop = outerLoop;
  machine.calling.delete(syntax);
  return frame.results;
}

/** The names that a result had inside its function give way to the caller's. */
function resultOf(
  machine: Machine,
  results: Value[],
  born: number,
  label: string,
  line: number,
): Value {
  for (const result of results) {
    if (result.kind === 'thing' && result.born >= born) result.renamable = true;
    if (isNumber(result) && (result.constant?.owner?.born ?? -1) >= born)
      result.constant!.passing = true;
  }
  const given = results.filter((result) => !isMissing(result));
  if (given.length === 0) return machine.newThing('open', label, line);
  // Bodies are listed where they are made, so any of them will do.
  const isBits = (result: Value): boolean =>
    result.kind === 'thing'
      ? result.shape === 'literal' && !!result.filter
      : result.kind !== 'function';
  return given.some(isBits) ? eitherOf(newDecision(machine, label, line), given) : given.at(-1)!;
}

/** The function is in a file with filters, or is handed a named number that it may pass on to one. */
function mayMatter({ modules }: Machine, { scope }: Closure, values: readonly Value[]): boolean {
  const { source } = scope.module;
  return modules.isHolder(source) || (modules.isEntry(source) && values.some(isNamedNumber));
}

/** Follows a call of a function that the text defines, as a compiler would fold it. */
export function callClosure(machine: Machine, closure: Closure, call: Invocation): Value {
  const { values, keywords, self = closure.self, line } = call;
  const label = `${closure.name ?? 'function'}()`;
  if (machine.calling.has(closure.syntax)) return unknown(label, line, 'calls itself');
  // If it can lead to a filter, it is read later as a function that nothing calls.
  if (detourOf(machine, closure) > LONGEST_DETOUR && !values.some(isNamedNumber))
    return unknown(label, line, 'is too many calls away to be followed');
  if (!machine.hasFuel || machine.depth > DEEPEST_CALL) {
    const text = 'was not followed: the calls here are too many or too deep.';
    if (mayMatter(machine, closure, values)) machine.warn('unfollowed-call', line, label, text);
    return unknown(label, line);
  }
  if (machine.language === 'c' && values.length > closure.syntax.parameters.length)
    return unknown(label, line, 'is overloaded, which is not followed');
  const { born } = machine;
  const filtersBefore = machine.filters.size;
  machine.repeating++;
  machine.spend(1 + closure.syntax.parameters.length);
  const results = readBody(machine, closure, self, (parameter, i) => {
    if (parameter.rest) return { kind: 'list', items: values.slice(i) };
    const name = parameterName(parameter);
    const given = keywords?.get(name) ?? values[i];
    if (parameter.isCopy && given?.kind === 'thing' && given.filter)
      return copyFilter(machine, given, line);
    if (!isMissing(given)) return given!;
    return parameter.fallback
      ? machine.evaluate(parameter.fallback)
      : machine.newThing('missing', name, line);
  });
  machine.repeating--;
  if (machine.filters.size > filtersBefore) noteMaker(machine, closure);
  return resultOf(machine, results, born, label, line);
}

export function findConstructor(type: Thing): Closure | undefined {
  const found = [...CONSTRUCTORS, type.label].map((name) => findField(type, name));
  return found.find((value) => value?.kind === 'function');
}

/** Reads a function once, knowing nothing of its arguments. */
export function readUncalled(machine: Machine, closure: Closure): Value {
  const { born } = machine;
  const { syntax } = closure;
  const line = syntax.parameters[0]?.target.line ?? 1;
  if (
    machine.calling.has(syntax) ||
    machine.depth > DEEPEST_CALL ||
    (machine.read.has(syntax) && !machine.hasFuel)
  ) {
    return unknown('function', line);
  }
  const self = closure.self.instance ?? closure.self;
  let results: Value[] = [];
  const read = (): void => {
    results = readBody(machine, closure, self, (parameter) => {
      const name = parameterName(parameter);
      return { ...machine.newThing('open', name, parameter.target.line), name, isParameter: true };
    });
  };
  const alwaysRuns = SET_UP.test(closure.name ?? '') || isConstructor(closure);
  const isRepeat = Number(machine.read.has(syntax));
  machine.repeating += isRepeat;
  if (alwaysRuns) read();
  else inBranch(machine, 'function', read);
  machine.repeating -= isRepeat;
  return resultOf(machine, results, born, 'function', line);
}

/** Set-up comes first. Last come those that something may yet call, with real arguments. */
function readingRank({ program }: Machine, closure: Closure): 0 | 1 | 2 {
  const { name = '', syntax, scope } = closure;
  if (program.called.has(scope.owner?.label ?? '\n')) return 2;
  const isCalled = name !== '' && program.called.has(name);
  if (SET_UP.test(name) || isConstructor(closure))
    return isCalled && syntax.parameters.length > 0 ? 2 : 0;
  return isCalled ? 2 : 1;
}

/** Most filters are made in functions that only the engine calls. */
export function readRemainingFunctions(machine: Machine): void {
  const queues = [0, 1, 2].map(() => ({ closures: [] as Closure[], next: 0 }));
  for (;;) {
    for (const closure of machine.unread.splice(0))
      queues[readingRank(machine, closure)]!.closures.push(closure);
    const queue = queues.find(({ closures, next }) => next < closures.length);
    if (!queue) return;
    const closure = queue.closures[queue.next++]!;
    if (machine.read.has(closure.syntax)) continue;
    machine.modules.guarded(closure.scope.module.source, () => readUncalled(machine, closure));
  }
}
