import type { Filter } from '../filters/types';
import { BODY_DEFAULTS, DEFAULT_FILTER, EMPTY_SCENE } from '../scene/model/defaults';
import { freeId } from '../scene/model/ids';
import type { Body, Emitter, Scene } from '../scene/model/types';
import { mergeFilters, type Pasted } from './merge';
import type { TargetName } from './targets';

// A peg board: each filter has a row of pegs, and drops balls through every row. It needs no floor,
// whose filter would have to hit everything, and would then show in the matrix and in exported code.

/** px between pegs, and between rows. A ball fits through the gap. */
const PITCH = 72;
const PEG_RADIUS = 16;
const BALL_RADIUS = 14;

/** Pegs beyond the outermost balls, for those that bounce sideways. */
const MARGIN = 2;
const MOST_LANES = 12;

/** Steps between the balls of one filter. */
const EVERY = 75;

function pegRow(filter: Filter, row: number, lanes: number, taken: Set<string>): Body[] {
  return Array.from({ length: lanes + 2 * MARGIN }, (_, column): Body => {
    const id = freeId(`${filter.name} peg ${column + 1}`, taken);
    return {
      ...BODY_DEFAULTS,
      id,
      label: `${filter.name} peg`,
      shape: { type: 'circle', radius: PEG_RADIUS },
      position: [(column - MARGIN + (row % 2) / 2) * PITCH, row * PITCH],
      static: true,
      filter: filter.name,
    };
  });
}

function dropper(filter: Filter, index: number, rows: number, taken: Set<string>): Emitter {
  const [lane, level] = [index % MOST_LANES, Math.floor(index / MOST_LANES)];
  return {
    id: freeId(filter.name, taken),
    every: EVERY,
    delay: (index * 12) % EVERY,
    // Enough that the oldest has left the board before it is taken away.
    limit: 3 + Math.min(rows, MOST_LANES),
    body: {
      ...BODY_DEFAULTS,
      shape: { type: 'circle', radius: BALL_RADIUS },
      // A quarter of the pitch along, so that a straight fall meets a peg in every row.
      position: [(lane + 0.25) * PITCH, -(1.5 + level) * PITCH],
      friction: 0,
      restitution: 0.5,
      airDrag: 1.5,
      filter: filter.name,
    },
  };
}

/** In Arcade, a body that is given no filter hits only the first category. */
const ARCADE_SCENE: Scene = { ...EMPTY_SCENE, filters: [{ ...DEFAULT_FILTER, mask: 1 }] };

/** A scene of only the pasted filters, in which each keeps meeting every other. */
export function buildTestScene(pasted: Pasted & { readonly engine?: TargetName }): Scene {
  const { settings } = mergeFilters(
    pasted.engine === 'phaser-arcade' ? ARCADE_SCENE : EMPTY_SCENE,
    pasted,
  );
  const { filters } = settings;
  const taken = new Set<string>();
  const lanes = Math.min(filters.length, MOST_LANES);
  return {
    ...EMPTY_SCENE,
    ...settings,
    title: 'Filter test',
    notes:
      'Each filter has a row of pegs and drops balls. They bounce off what they hit, and fall through the rest.',
    world: { ...settings.world, gravity: [0, 500] },
    emitters: filters.map((filter, i) => dropper(filter, i, filters.length, taken)),
    bodies: filters.flatMap((filter, row) => pegRow(filter, row, lanes, taken)),
  };
}
