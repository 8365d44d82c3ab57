import { filtersCollide } from '../../filters/rule';
import { wordList } from '../../filters/wording';
import type { TargetName } from '../targets';
import type { NamedFilter } from '../types';
import { HYTOPIA_TERRAIN } from './hytopia-terrain';
import type { Layout } from './layout';
import type { ExportSource } from './write';

// What an engine does whatever its bits are, so that no layout can make up for it.

interface EngineRule {
  /** The filters that run into it. `layout` has the source's filters as they were written. */
  readonly concerns: (source: ExportSource, layout: Layout) => readonly NamedFilter[];
  readonly warning: (names: string) => string;
}

/** The filters of the scene's sensors, but for those that have nothing to sense. */
function sensorFilters(
  { filters, bodies = [], emitters = [] }: ExportSource,
  which: 'all' | 'static',
): NamedFilter[] {
  const names = new Set<string>();
  for (const body of [...bodies, ...emitters.map((emitter) => emitter.body)]) {
    if (which === 'static' && !body.static) continue;
    if (body.sensor) names.add(body.filter);
    for (const { filter } of body.sensors) names.add(filter);
  }
  return filters.filter(
    (filter) => names.has(filter.name) && filters.some((other) => filtersCollide(filter, other)),
  );
}

/** The knife ignores a body's mask, but a Box2D query must be in it. */
const QUERY_NEEDS_MASK: EngineRule = {
  concerns: ({ filters, knife }, layout) =>
    filters.filter(
      ({ category }, i) => (category & knife.mask) !== 0 && layout.filters[i]!.mask === 0,
    ),
  warning: (names) =>
    `The knife cuts ${names}, but no Box2D query can find a shape whose mask is 0.`,
};

const GROUP_NEEDS_CATEGORY: EngineRule = {
  concerns: (_, { filters }) =>
    filters.filter(({ category, group }) => category === 0 && group > 0),
  warning: (names) =>
    `Box2D 3 never pairs a shape whose category is 0, even in a positive group. Give ${names} a category.`,
};

const SENSOR_NEEDS_EVENTS: EngineRule = {
  concerns: (source) => sensorFilters(source, 'all'),
  warning: (names) =>
    `A Box2D 3 sensor reports nothing until both shapes have enableSensorEvents. Set it on the sensors of ${names}, and on what they should notice.`,
};

const STATIC_SENSOR_MISSES_KINEMATIC: EngineRule = {
  concerns: (source) => sensorFilters(source, 'static'),
  warning: (names) =>
    `In this engine a static sensor does not see a kinematic body, so the sensors of ${names} will notice only dynamic ones.`,
};

const TERRAIN_NEEDS_BLOCK: EngineRule = {
  concerns: (source, layout) => {
    const sensors = new Set(sensorFilters(source, 'all').map(({ name }) => name));
    return layout.filters.filter(
      ({ name, category, mask }) =>
        ((category | mask) & HYTOPIA_TERRAIN) === 0 && !sensors.has(name),
    );
  },
  warning: (names) =>
    `HYTOPIA's terrain is in BLOCK, so a solid collider with ${names} will fall through the map.`,
};

const BOX2D_RULES = [QUERY_NEEDS_MASK, GROUP_NEEDS_CATEGORY, SENSOR_NEEDS_EVENTS];

const RULES: Record<TargetName, readonly EngineRule[]> = {
  matter: [],
  phaser: [],
  'phaser-arcade': [],
  planck: [STATIC_SENSOR_MISSES_KINEMATIC],
  box2d: BOX2D_RULES,
  'box2d-python': BOX2D_RULES,
  rapier: [STATIC_SENSOR_MISSES_KINEMATIC],
  hytopia: [TERRAIN_NEEDS_BLOCK],
  ammo: [],
  godot: [],
};

/** A warning for each of the target's own rules that the scene runs into. */
export function engineWarnings(source: ExportSource, layout: Layout, target: TargetName): string[] {
  return RULES[target].flatMap(({ concerns, warning }) => {
    const names = concerns(source, layout).map(({ name }) => name);
    return names.length > 0 ? warning(wordList(names)) : [];
  });
}
