import type { LoadedEngines } from '../loaded-engines';
import { box } from '../testing/shapes';
import { simulate, type Simulation } from '../testing/simulation';

/** Each engine, as the textbook figures are promised for it. */
export const WORLDS = [
  { engine: 'matter', fine: false },
  { engine: 'box2d', fine: true },
] as const;

export const NO_GRAVITY = { gravity: [0, 0] };

/** 1 kg, with a moment of 1/6 kg·m². */
export const BLOCK = { id: 'block', shape: box(100), density: 1e-4 };

/** Its surface is at y = 0. */
export const POND = {
  id: 'pond',
  shape: box(20_000),
  position: [0, 10_000],
  static: true,
  sensor: true,
};

export function relativeError(found: number, wanted: number): number {
  return Math.abs(found / wanted - 1);
}

const engines: LoadedEngines = new Map();

/** Spares loading Box2D again. The simulation is good only until the next call. */
export function simulateInTurn(scene: object): Promise<Simulation> {
  return simulate(scene, engines);
}
