import { wordSet } from '../../language';
import { builtInValue } from '../dialects/built-ins';
import { SPELLINGS } from '../dialects/spellings';
import { findField, readField } from './fields';
import { outsideValue } from './imports';
import type { Machine } from './machine';
import type { Scope, Thing, Value } from './values';

const NOTHING = wordSet('undefined null None nullptr NULL');

/** The nearest scope that has the variable, after running its declaration if that is further down. */
function scopeOf(machine: Machine, name: string): Scope | undefined {
  for (let scope: Scope | undefined = machine.scope; scope; scope = scope.outer) {
    machine.hoist(scope, name);
    if (findField(scope.variables, name)) return scope;
  }
  return undefined;
}

/** A Godot script names its node's fields with no `self.` in front. */
export function isOwnField(machine: Machine, name: string): boolean {
  return SPELLINGS.get(name)?.dialect === 'godot' && !scopeOf(machine, name);
}

/** Undefined names are remembered, since `crate` is the same crate each time. */
function standIn(machine: Machine, name: string, line: number): Thing {
  const { module } = machine.scope;
  const thing = { ...machine.newThing('open', name, line), name, key: name, born: 0 };
  module.scope!.variables.fields.set(name, thing);
  module.standIns.add(thing);
  return thing;
}

export function readVariable(machine: Machine, name: string, line: number): Value {
  const { self, owner, module } = machine.scope;
  const scope = scopeOf(machine, name);
  if (scope) return findField(scope.variables, name)!;
  if (name === 'this' || name === 'self') return self;
  if (name === 'super') return owner?.inherits ?? self;
  if (isOwnField(machine, name)) return readField(machine, self, name, line);
  if (NOTHING.has(name)) return machine.newThing('missing', name, line);
  const known = outsideValue(machine, name, line) ?? builtInValue(machine, name, line);
  if (known) return known;
  // `import { a as b }` from a file that is not here: b is whatever a would have been.
  const original = module.imports.get(name)?.name ?? name;
  const isAlias = !['*', 'default'].includes(original) && !module.imports.has(original);
  return isAlias && original !== name
    ? machine.within(module.scope!, () => readVariable(machine, original, line))
    : standIn(machine, name, line);
}

/** Where `var` puts a variable. */
export function functionVariables({ scope }: Machine): Thing {
  let home = scope;
  while (home.isBlock) home = home.outer!;
  return home.variables;
}

/** Where `name = value` puts the value. */
export function variableHome(machine: Machine, name: string): Thing {
  const { language, scope, modules } = machine;
  if (language === 'python' && !scope.outerNames?.has(name)) return scope.variables;
  // In a C++ method, it is a member of a class whose declaration was not pasted.
  const owner = language === 'c' ? scope.owner : undefined;
  return (
    scopeOf(machine, name)?.variables ??
    owner ??
    modules.globals.home(name) ??
    scope.module.scope!.variables
  );
}
