import type { EngineName } from '../../../scene/model/types';
import { parseScene } from '../../../scene/schema/parse';
import type { LoadedEngines } from '../../loaded-engines';
import { Session } from '../../session';
import { Simulation } from '../simulation';
import type { Experiment, Open } from './experiment';
import { FREE_FALL, PROJECTILE } from './flight';
import { BOUNCE, CRADLE, ELASTIC, INELASTIC, LOW_BOUNCE, THIN_WALL } from './impacts';
import { HOLDING, ROLLING, SLIDING } from './slopes';
import { PENDULUM_PERIOD, PENDULUM_SWING, SPRING } from './swings';

export const TEXTBOOK: readonly Experiment[] = [
  FREE_FALL,
  PROJECTILE,
  ELASTIC,
  INELASTIC,
  BOUNCE,
  LOW_BOUNCE,
  SLIDING,
  HOLDING,
  ROLLING,
  PENDULUM_PERIOD,
  PENDULUM_SWING,
  SPRING,
  CRADLE,
  THIN_WALL,
];

/** The engine is loaded once, so each simulation ends the one before. */
export function openOn(engine: EngineName): Open {
  const engines: LoadedEngines = new Map();
  return async (gravity, bodies, joints = []) => {
    const world = { engine, gravity: [0, gravity] };
    const start = parseScene({ version: 1, world, bodies, joints });
    return new Simulation(await Session.open({ start, run: [], end: 0 }, engines));
  };
}
