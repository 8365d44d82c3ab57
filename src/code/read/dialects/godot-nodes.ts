import { filterState } from '../evaluate/fields';
import type { Machine } from '../evaluate/machine';
import type { Module } from '../evaluate/module';
import type { Scope, Thing } from '../evaluate/values';
import type { SceneNode } from '../parse/syntax';

export const GODOT_FIELDS = ['collision_layer', 'collision_mask'] as const;

/** A scene's nodes, by their paths from its root, which is `.`. */
export type NodeTree = Map<string, PlacedNode>;

/** A node of a scene file. */
export interface PlacedNode {
  readonly syntax: SceneNode;
  readonly thing: Thing;
  readonly tree: NodeTree;
  readonly module: Module;
  /** The node of another scene that it starts from. */
  readonly base?: PlacedNode;
  /** It is an instance of a scene that was not read, so what it leaves out is not known. */
  readonly lacksBase: boolean;
}

/** What one reading knows of Godot's scenes and scripts. */
export class GodotProject {
  readonly trees = new Map<Module, NodeTree>();
  readonly nodes = new Map<Thing, PlacedNode>();
  /** Each script's scope, by its `self`. */
  readonly scripts = new Map<Thing, Scope>();
  /** The nodes that a script's `self` or `$Path` stands for. It has the values of the first. */
  readonly standsFor = new Map<Thing, PlacedNode[]>();
  hasGodot3Scene = false;
  /** A tile set or a scene that was not read may have bodies on the default layer. */
  mayLackScenery = false;
}

/** Gives `thing` the class and the values of `original`. It is not listed until it changes one. */
export function startFrom(machine: Machine, thing: Thing, original: Thing): void {
  thing.nodeType = original.nodeType ?? thing.nodeType;
  const isListed = machine.filters.has(thing);
  for (const [key, value] of original.fields) {
    if (thing.fields.has(key)) continue;
    thing.fields.set(key, value);
    const line = original.filter?.lines.get(key);
    if (line !== undefined) filterState(machine, thing).lines.set(key, line);
  }
  if (!isListed) machine.filters.delete(thing);
}

export function isGodot3(machine: Machine): boolean {
  const words = [
    'KinematicBody',
    'KinematicBody2D',
    'set_collision_layer_bit',
    'set_collision_mask_bit',
  ];
  return machine.godot.hasGodot3Scene || machine.mentions(...words);
}

/** Equal for `Wall1` and `Wall2` of one scene. Undefined if it is no node of a scene. */
export function lookalikeKey({ godot }: Machine, thing: Thing): string | undefined {
  const node = godot.nodes.get(thing);
  return node && `${node.module.source.path} ${thing.nodeType} ${thing.name!.replace(/\d+$/, '')}`;
}
