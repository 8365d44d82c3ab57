import { engineCategory } from '../dialects/built-ins';
import { executeGodotScene } from '../dialects/godot-scenes';
import { declareNodeType, executeGodotScript } from '../dialects/godot-scripts';
import {
  nameExpression,
  type ExpressionOf,
  type Statement,
  type StatementOf,
} from '../parse/syntax';
import { declare } from './assignments';
import { executeBlock, executeBranches, executeJump, executeLoop } from './control-flow';
import { asThing, bind } from './fields';
import { importedValue } from './imports';
import { applyBinary } from './integers';
import type { Machine } from './machine';
import { integer, type Scope, type Thing, type Value } from './values';
import { functionVariables } from './variables';

const DEEPEST = 600;

function classScope(machine: Machine, type: Thing): Scope {
  const own = { variables: type, self: type, owner: type, context: type.label };
  return machine.newScope(machine.scope, own);
}

/** C++ defines `Hero::init` outside its class, which may not be in the text at all. */
function defineMethod(machine: Machine, method: ExpressionOf<'function'>, owner: string): void {
  const { name = '', line } = method;
  const type = asThing(machine, machine.evaluate(nameExpression(owner, line)), line);
  if (type.shape === 'open') type.shape = 'class';
  const closure = machine.within(classScope(machine, type), () => machine.evaluate(method));
  bind(machine, type, name, closure, line);
}

function executeDeclaration(
  machine: Machine,
  { target, value, type, functionWide }: StatementOf<'declare'>,
): void {
  if (value?.kind === 'function' && value.owner) return defineMethod(machine, value, value.owner);
  const home = functionWide ? functionVariables(machine) : machine.scope.variables;
  const name = target.kind === 'name' ? target.name : '';
  const old = home.fields.get(name);
  // A second `var a;`, or a C prototype, leaves what is there.
  if (old && (!value || (old.kind === 'function' && value.kind === 'cast'))) return;
  const isPrototype = value?.kind === 'cast' && machine.scope.pending.has(name);
  if (isPrototype && !machine.scope.done.has(machine.scope.pending.get(name)!)) return;
  const given = value ? machine.evaluate(value) : machine.newThing('open', name, target.line);
  if (type !== undefined) declareNodeType(machine, given, type, target.line);
  declare(machine, target, given, false, home);
}

function executeEnum(machine: Machine, { name, members }: StatementOf<'enum'>): void {
  const { scope, language } = machine;
  const line = members[0]?.line ?? 1;
  const type = machine.newThing('enum', name ?? 'enum', line);
  let next: Value = integer(0);
  if (name !== undefined) bind(machine, scope.variables, name, type, line);
  machine.within(machine.newScope(scope, { variables: type }), () => {
    for (const member of members) {
      const value = member.value ? machine.evaluate(member.value) : next;
      bind(machine, type, member.name, value, member.line);
      const counted = applyBinary('+', value, integer(1), language, member.line);
      next = counted.kind === 'integer' ? integer(counted.value) : counted;
      if (name === undefined || language === 'c')
        scope.variables.fields.set(member.name, type.fields.get(member.name)!);
    }
  });
}

/** A class and its objects are not told apart until one is made. A namespace may be opened again. */
function executeClass(machine: Machine, { name, base, body, line }: StatementOf<'class'>): void {
  const { scope } = machine;
  const known = scope.variables.fields.get(name);
  const isEnum = /(Enum|Flag)$/.test(base ?? '');
  const type: Thing =
    known?.kind === 'thing' && known.shape === 'class'
      ? known
      : machine.newThing(isEnum ? 'enum' : 'class', name, line);
  const included = machine.language === 'c' && type !== known && importedValue(machine, name);
  if (included && included.kind === 'thing') {
    type.inherits = included.inherits;
    for (const [key, value] of included.fields) type.fields.set(key, value);
  }
  const parent = base === undefined ? undefined : machine.evaluate(nameExpression(base, line));
  if (parent?.kind === 'thing' && parent !== type) type.inherits = parent;
  bind(machine, scope.variables, name, type, line);
  machine.within(classScope(machine, type), () => machine.execute(body));
  // As `using namespace` would.
  if (machine.language !== 'c' || !machine.mentions('using', 'import', 'implements') || known)
    return;
  for (const [key, value] of type.fields)
    if (!scope.variables.fields.has(key)) scope.variables.fields.set(key, value);
}

function executeStatement(machine: Machine, statement: Statement): void {
  switch (statement.kind) {
    case 'expression':
      machine.evaluate(statement.expression);
      return;
    case 'return': {
      const { frame } = machine;
      const value = statement.value && machine.evaluate(statement.value);
      if (value) frame?.results.push(value);
      if (frame && frame.branch === machine.branch) frame.returned = true;
      return;
    }
    case 'import':
    case 'export':
      return machine.scope.module.link(statement);
    case 'default export':
      machine.scope.module.defaultExport = machine.evaluate(statement.value);
      return;
    case 'declare':
      return executeDeclaration(machine, statement);
    case 'enum':
      return executeEnum(machine, statement);
    case 'class':
      return executeClass(machine, statement);
    case 'block':
      return executeBlock(machine, statement.body);
    case 'branches':
      return executeBranches(machine, statement);
    case 'jump':
      return executeJump(machine, statement.keyword);
    case 'outer names':
      machine.scope.outerNames = new Set(statement.names);
      return;
    case 'layer name':
      engineCategory(machine, statement.name, statement.bit, statement.line);
      return;
    case 'loop':
      return executeLoop(machine, statement);
    case 'script':
      return executeGodotScript(machine, statement);
    case 'scene':
      return executeGodotScene(machine, statement);
  }
}

/** The names that a statement defines, if they may be used above it. */
function hoistedNames(statement: Statement): string[] {
  if (statement.kind === 'enum')
    return statement.name ? [statement.name] : statement.members.map(({ name }) => name);
  if (statement.kind === 'script' && statement.body)
    return [statement.name ?? [], statement.aliases ?? []].flat();
  const isHoisted = statement.kind === 'declare' && statement.hoisted;
  return isHoisted && statement.target.kind === 'name' ? [statement.target.name] : [];
}

export function execute(machine: Machine, statements: readonly Statement[]): void {
  if (machine.depth > DEEPEST) return;
  const { pending, done } = machine.scope;
  for (const statement of statements) {
    for (const name of hoistedNames(statement))
      if (!pending.has(name)) pending.set(name, statement);
  }
  if (machine.repeating > 0) machine.spend(statements.length);
  machine.depth++;
  for (const statement of statements) {
    if (done.has(statement)) continue;
    const isHoisted = hoistedNames(statement).length > 0;
    if ((machine.frame?.returned || machine.loop?.jump) && !isHoisted) continue;
    if (isHoisted) done.add(statement);
    executeStatement(machine, statement);
  }
  machine.depth--;
}
