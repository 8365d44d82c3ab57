import { setFilterField } from '../evaluate/fields';
import type { Machine } from '../evaluate/machine';
import { integer, isTruthy, type Thing } from '../evaluate/values';
import type { SceneNode, StatementOf } from '../parse/syntax';
import { godotClassRole } from './godot-kinds';
import { GODOT_FIELDS, startFrom, type NodeTree, type PlacedNode } from './godot-nodes';

/** Scenes may instance each other in a circle, though Godot would refuse them. */
const DEEPEST_INSTANCE = 20;

/** The node at a path, which may lead on into a scene that is instanced on the way. */
export function findNode(tree: NodeTree, path: string, depth = 0): PlacedNode | undefined {
  const own = tree.get(path);
  if (own || depth > DEEPEST_INSTANCE) return own;
  const steps = path.split('/');
  for (let count = steps.length - 1; count >= 0; count--) {
    const base = tree.get(steps.slice(0, count).join('/') || '.')?.base;
    if (!base) continue;
    const inside = [base.syntax.path, ...steps.slice(count)].join('/').replace(/^\.\//, '');
    return findNode(base.tree, inside, depth + 1);
  }
  return undefined;
}

function loadTree({ modules, godot, scope }: Machine, path: string): NodeTree | undefined {
  const module = modules.load(modules.find(path, scope.module.source));
  return module && godot.trees.get(module);
}

/** A node with no type is an instance, or a child of one whose values are overridden. */
function baseOf(
  machine: Machine,
  { type, instance, path }: SceneNode,
  tree: NodeTree,
): PlacedNode | undefined {
  if (type !== undefined) return undefined;
  if (instance !== undefined) return loadTree(machine, instance)?.get('.');
  return path === undefined ? undefined : findNode(tree, path);
}

/** Whether it takes part in collisions even with no line about them. */
function hasLayerByDefault({ nodeType = '', fields }: Thing, isGodot3: boolean): boolean {
  if (nodeType.startsWith('TileMap')) return isGodot3;
  const usesCollision = fields.get('use_collision');
  if (nodeType.startsWith('CSG')) return !!usesCollision && isTruthy(usesCollision) === true;
  return ['area', 'static', 'body'].includes(godotClassRole(nodeType));
}

function placeNode(machine: Machine, syntax: SceneNode, tree: NodeTree, isGodot3: boolean): void {
  const { name, type, path, settings, line } = syntax;
  const thing: Thing = { ...machine.newThing('open', name, line), name, nodeType: type };
  const base = baseOf(machine, syntax, tree);
  for (const [key, expression] of settings) {
    const value = machine.evaluate(expression);
    const isBits = GODOT_FIELDS.some((field) => field === key);
    if (isBits) setFilterField(machine, thing, key, value, expression.line);
    else thing.fields.set(key, value);
  }
  if (base) startFrom(machine, thing, base.thing);
  // A scene file leaves out what is at its default.
  else if (!thing.filter && hasLayerByDefault(thing, isGodot3))
    setFilterField(machine, thing, 'collision_layer', integer(1, 'union'), line);

  const lacksBase = base?.lacksBase ?? type === undefined;
  const node = { syntax, thing, tree, module: machine.scope.module, base, lacksBase };
  machine.godot.nodes.set(thing, node);
  if (path !== undefined) tree.set(path, node);
  if (lacksBase) machine.godot.mayLackScenery = true;
}

function loadTileSet(machine: Machine, { name, tileSet, line }: SceneNode): void {
  if (tileSet === undefined || machine.modules.find(tileSet, machine.scope.module.source)) return;
  machine.godot.mayLackScenery = true;
  machine.warn('unread-code', line, name, `has its layers in ${tileSet}, which was not read.`);
}

export function executeGodotScene(
  machine: Machine,
  { nodes, isGodot3 }: StatementOf<'scene'>,
): void {
  const tree: NodeTree = new Map();
  machine.godot.trees.set(machine.scope.module, tree);
  machine.godot.hasGodot3Scene ||= isGodot3;
  for (const node of nodes) {
    placeNode(machine, node, tree, isGodot3);
    loadTileSet(machine, node);
  }
}
