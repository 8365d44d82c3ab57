import type { GodotKind, GodotRole } from '../../godot-kind';
import { nameWords } from '../../identifier';
import { isTruthy, type Thing } from '../evaluate/values';

const CLASSES: readonly [GodotRole, RegExp][] = [
  ['area', /^Area([23]D)?$/],
  ['static', /^((Static|Animatable)Body([23]D)?|Tile(Map|MapLayer|Set)|GridMap|CSG[A-Z][a-z]+3D)$/],
  ['body', /^((Character|Kinematic|Rigid|Vehicle|Soft)Body|PhysicalBone)([23]D)?$/],
  ['query', /^(RayCast|ShapeCast|SpringArm|Physics(Ray|Shape|Point)QueryParameters)([23]D)?$/],
];

export function godotClassRole(type = ''): GodotRole {
  return CLASSES.find(([, pattern]) => pattern.test(type))?.[0] ?? 'unknown';
}

/** From its declaration, from `Area2D.new()`, or from the name that the editor gives, as `$Area2D`. */
function classOf({ nodeType, label, name }: Thing): string | undefined {
  const made = /^(\w+)\.(new|create)\(\)$/.exec(label)?.[1];
  const named = name?.split('/').at(-1)!.replace(/\d+$/, '');
  const guesses = [made, /[23]D$|^TileMap/.test(named ?? '') ? named : undefined];
  return [nodeType, ...guesses].find((type) => godotClassRole(type) !== 'unknown');
}

/** A ray or a query has a mask, but is on no layer, so nothing can scan for it. */
export function isGodotQuery(thing: Thing): boolean {
  const type = classOf(thing);
  if (type) return godotClassRole(type) === 'query';
  const words = nameWords(thing.nodeType ?? `${thing.name ?? ''} ${thing.label}`);
  return words.some((word) => /^(ray|raycast|shapecast|cast|query)\d*$/.test(word));
}

function worldOf(type = ''): string | undefined {
  if (type.startsWith('Tile')) return '2D';
  return type === 'GridMap' ? '3D' : /[23]D$/.exec(type)?.[0];
}

export function godotKind(thing: Thing): GodotKind {
  const type = classOf(thing);
  const hasLayer = thing.filter?.lines.has('collision_layer');
  const role = !type && !hasLayer && isGodotQuery(thing) ? 'query' : godotClassRole(type);
  const isOn = (key: string, byDefault: boolean): boolean => {
    const value = thing.fields.get(key);
    return value ? (isTruthy(value) ?? true) : byDefault;
  };
  const isQuery = role === 'query';
  return {
    role,
    world: worldOf(type),
    scansAreas: isQuery ? isOn('collide_with_areas', false) : role === 'area' || role === 'unknown',
    scansBodies: isQuery ? isOn('collide_with_bodies', true) : role !== 'static',
  };
}
