import type { Machine } from '../evaluate/machine';
import { sameValue, type Scope, type Thing, type Value } from '../evaluate/values';
import { nameExpression, type StatementOf } from '../parse/syntax';
import { godotClassRole } from './godot-kinds';
import { GODOT_FIELDS, startFrom, type PlacedNode } from './godot-nodes';
import { findNode } from './godot-scenes';

/** The script that a class's name or a path means, if it is among those being read. */
function scriptNamed(machine: Machine, type: string, line: number): Scope | undefined {
  const { modules, godot, scope } = machine;
  if (type.startsWith('"'))
    return modules.load(modules.find(type.slice(1, -1), scope.module.source))?.scope;
  if (godotClassRole(type) !== 'unknown') return undefined;
  const value = machine.evaluate(nameExpression(type, line));
  return value.kind === 'thing' ? godot.scripts.get(value) : undefined;
}

/** `var coin: Area2D` says what kind of node its value is. */
export function declareNodeType(machine: Machine, value: Value, type: string, line: number): void {
  if (value.kind !== 'thing' || value.shape !== 'open') return;
  const own = scriptNamed(machine, type, line)?.self.nodeType ?? type;
  if (godotClassRole(own) !== 'unknown') value.nodeType ??= own;
}

/** A script with a body is one of several in a paste. Any other is the whole of its file. */
export function executeGodotScript(machine: Machine, statement: StatementOf<'script'>): void {
  const { name, type, aliases = [], body, line } = statement;
  const outer = machine.scope;
  const scope = body ? machine.newScope(outer) : outer;
  if (body) scope.self = { ...machine.newThing('open', 'self', line), inherits: scope.variables };
  const { self, variables } = scope;
  machine.godot.scripts.set(self, scope);
  self.name = name;
  for (const known of name ? [name, ...aliases] : aliases) outer.variables.fields.set(known, self);

  const base = type === undefined ? undefined : scriptNamed(machine, type, line);
  self.nodeType = base ? base.self.nodeType : type?.match(/^\w+$/)?.[0];
  if (base && base !== scope) variables.inherits = base.variables;
  if (body) machine.within(scope, () => machine.execute(body));
}

function standFor(machine: Machine, thing: Thing, node: PlacedNode): void {
  if (machine.godot.standsFor.get(thing)?.push(node)) return;
  machine.godot.standsFor.set(thing, [node]);
  startFrom(machine, thing, node.thing);
  thing.name ??= node.thing.name;
}

/** `$Hitbox` is read as a variable, which is made here to stand for that child of the script's node. */
function attachChildren(machine: Machine, script: Scope, { tree, syntax }: PlacedNode): void {
  const { variables, module } = script;
  const prefix = syntax.path === '.' ? '' : `${syntax.path}/`;
  for (const path of module.source.text.match(/(?<=\$"?)\w+(\/\w+)*/g) ?? []) {
    const child = findNode(tree, prefix + path);
    if (!child) continue;
    const thing = variables.fields.get(path) ?? {
      ...machine.newThing('open', path, child.syntax.line),
      name: path,
    };
    variables.fields.set(path, thing);
    if (thing.kind === 'thing' && !machine.godot.scripts.has(thing))
      standFor(machine, thing, child);
  }
}

/** Before any function is read, each script is given the values that the editor gave its node. */
export function attachGodotScripts(machine: Machine): void {
  const { modules, godot } = machine;
  for (const node of godot.nodes.values()) {
    const path = node.syntax.script;
    const script = path && modules.load(modules.find(path, node.module.source))?.scope;
    if (!script) continue;
    standFor(machine, script.self, node);
    attachChildren(machine, script, node);
  }
}

function hasSameBits({ fields }: Thing, other: Thing): boolean {
  return GODOT_FIELDS.every((key) => sameValue(fields.get(key), other.fields.get(key)));
}

/** A node whose script sets its bits is listed as the script leaves it, and not as it was saved. */
export function replaceScriptedNodes(machine: Machine): void {
  const { filters, godot } = machine;
  const replaced = new Set<PlacedNode | undefined>();
  const doubt = ({ syntax }: PlacedNode): void =>
    machine.warn(
      'doubtful-change',
      syntax.line,
      syntax.name,
      'is shown as it is saved, but its script changes its layer or its mask.',
    );
  for (const [thing, nodes] of godot.standsFor) {
    if (!filters.has(thing)) continue;
    for (const node of nodes) {
      replaced.add(node);
      if (hasSameBits(node.thing, nodes[0]!.thing)) filters.delete(node.thing);
      else doubt(node);
    }
  }
  for (const node of godot.nodes.values())
    if (replaced.has(node.base) && filters.has(node.thing)) doubt(node);
}
