import { ALL_BITS } from '../../filters/rule';
import type { Filter } from '../../filters/types';
import type { BodyTemplate, Scatter, Scene, WorldSettings } from './types';

// These values are part of the scene format: files and links leave them out.

const DEFAULT_FILTER_NAME = 'default';

export const DEFAULT_FILTER: Filter = {
  name: DEFAULT_FILTER_NAME,
  category: 1,
  mask: ALL_BITS,
  group: 0,
  color: '#8591a6',
};

export const BODY_DEFAULTS: Omit<BodyTemplate, 'shape'> = {
  position: [0, 0],
  angle: 0,
  velocity: [0, 0],
  angularVelocity: 0,
  static: false,
  sensor: false,
  density: 0.001,
  friction: 0.1,
  restitution: 0,
  airDrag: 0,
  filter: DEFAULT_FILTER_NAME,
  sensors: [],
};

/** What a body that is made in this world starts from. */
export function newBodyFields({ newBodyAirDrag }: WorldSettings): typeof BODY_DEFAULTS {
  return { ...BODY_DEFAULTS, airDrag: newBodyAirDrag ?? BODY_DEFAULTS.airDrag };
}

export const SCATTER_DEFAULTS: Scatter = { position: 0, angle: 0, speed: 0, seed: 1 };

export const EMPTY_SCENE: Scene = {
  version: 1,
  title: '',
  notes: '',
  world: { engine: 'matter', gravity: [0, 1000], substeps: 4 },
  categories: [{ name: 'default', bit: 0 }],
  filters: [DEFAULT_FILTER],
  expectations: [],
  rules: [],
  knife: { mask: ALL_BITS, static: false },
  plots: [],
  overlays: { velocity: false, trails: false, centres: false, contacts: false, grid: false },
  bodies: [],
  joints: [],
  emitters: [],
  forces: [],
};
