import { ALL_BITS } from '../../../filters/rule';
import type { TargetName } from '../../targets';
import type { Machine } from '../evaluate/machine';
import type { Thing } from '../evaluate/values';
import { isArcadeFilter } from './phaser-objects';

/** `whole` is a field that holds an entire filter. */
export type Role = 'category' | 'mask' | 'group' | 'whole';

/** Phaser's filters are Matter's, and those of Box2D 2 and its ports are planck's. */
export type Dialect = Exclude<TargetName, 'phaser'>;

export interface Spelling {
  readonly role: Role;
  readonly dialect: Dialect;
}

function spell(dialect: Dialect, ...keys: readonly string[]): [string, Spelling][] {
  const roles = ['category', 'mask', 'group'] as const;
  return keys.map((key, i) => [key, { role: roles[i]!, dialect }]);
}

function whole(dialect: Dialect, ...keys: readonly string[]): [string, Spelling][] {
  return keys.map((key) => [key, { role: 'whole', dialect }]);
}

/** Every field name that a filter can have. Setters are read as assignments to these. */
export const SPELLINGS: ReadonlyMap<string, Spelling> = new Map([
  ...spell('matter', 'category', 'mask', 'group'),
  ...spell('planck', 'filterCategoryBits', 'filterMaskBits', 'filterGroupIndex'),
  ...spell('planck', 'm_filterCategoryBits', 'm_filterMaskBits', 'm_filterGroupIndex'),
  ...spell('box2d', 'categoryBits', 'maskBits', 'groupIndex'),
  ...spell('box2d', 'category_bits', 'mask_bits', 'group_index'),
  ...spell('hytopia', 'belongsTo', 'collidesWith'),
  ...spell('ammo', 'm_collisionFilterGroup', 'm_collisionFilterMask'),
  ...spell('ammo', 'collisionFilterGroup', 'collisionFilterMask'),
  ...spell('godot', 'collision_layer', 'collision_mask'),
  ...whole('matter', 'collisionFilter'),
  ...whole('box2d', 'filter'),
  ...whole('box2d-python', 'collision_filter'),
  ...whole('rapier', 'collisionGroups'),
  ...whole('hytopia', 'solid colliders', 'sensor colliders'),
]);

export const WHOLE_KEYS = [...SPELLINGS]
  .filter(([, { role }]) => role === 'whole')
  .map(([key]) => key);

/** Box2D 3 has 64 bits to a mask. Box2D 2, and planck after it, start with 16. */
export function isBox2d3(machine: Machine): boolean {
  const older = ['b2FixtureDef', 'fixtureDef', 'CreateFixture', 'createFixture', 'SetFilterData'];
  const newer = ['b2DefaultShapeDef', 'b2DefaultFilter', 'b2DefaultQueryFilter', 'b2ShapeDef'];
  if (machine.mentions(...newer, 'b2QueryFilter')) return true;
  if (
    machine.mentions(
      ...older,
      'setFilterData',
      'planck',
      'b2Fixture',
      'b2Body',
      'uint16',
      'FixtureDef',
      'Filter',
      'final',
    )
  )
    return false;
  return machine.language === 'c' || machine.mentions('shapeDef');
}

/** The engine whose spelling a thing's fields are in. */
export function dialectOf(machine: Machine, thing: Thing, alsoKey?: string): Dialect {
  if (thing.filter?.registry) return 'box2d-python';
  if (isArcadeFilter(machine, thing)) return 'phaser-arcade';
  const keys = [...(thing.filter?.lines.keys() ?? []), ...(alsoKey ? [alsoKey] : [])];
  const dialects = keys
    .map((key) => SPELLINGS.get(key)!)
    .filter(({ role, dialect }) => role !== 'whole' && dialect !== 'matter')
    .map(({ dialect }) => dialect);
  const dialect = dialects[0] ?? 'matter';
  // Phaser's users write `{ category, collidesWith }`.
  if (dialect === 'hytopia' && keys.includes('category')) return 'matter';
  if (dialect === 'box2d') return isBox2d3(machine) ? 'box2d' : 'planck';
  return dialect;
}

const DEFAULTS: Record<Dialect, { readonly category?: number; readonly mask?: number }> = {
  matter: { category: 1, mask: ALL_BITS },
  'phaser-arcade': { category: 1, mask: 1 },
  planck: { category: 1, mask: 0xffff },
  box2d: { category: 1, mask: ALL_BITS },
  'box2d-python': { category: 1, mask: 0xffff },
  rapier: { category: 0xffff, mask: 0xffff },
  // They depend on the kind of collider.
  hytopia: {},
  ammo: { category: 1, mask: ALL_BITS },
  godot: { category: 1, mask: 1 },
};

export function defaultValue(dialect: Dialect, role: Role): number | undefined {
  if (role === 'whole') return undefined;
  return role === 'group' ? 0 : DEFAULTS[dialect][role];
}
