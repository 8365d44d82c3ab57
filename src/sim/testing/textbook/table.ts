import type { EngineName } from '../../../scene/model/types';
import { parseScene } from '../../../scene/schema/parse';
import type { LoadedEngines } from '../../loaded-engines';
import { Session } from '../../session';
import { Simulation } from '../simulation';
import type { Experiment, Open } from './experiment';
import { FREE_FALL, PROJECTILE } from './flight';
import { BOUNCE, CRADLE, ELASTIC, INELASTIC, LOW_BOUNCE, THIN_WALL } from './impacts';
import {
  CAR_SPEED,
  CAR_ACCELERATION,
  LIMIT,
  MOTOR_HOLD,
  MOTOR_YIELD,
  MOTOR_SPEED,
  MOTOR_TORQUE,
  SLIDER_FORCE,
  SLIDER_SPEED,
  SLIDER_STOP,
  WELDS,
} from './joints';
import { BELT_GRIP, BELT_SPEED, ONE_WAY, RIDER } from './platforms';
import { ATWOOD, COUNTERWEIGHT, ROPE_STRETCH, TABLE_HOLDING, TABLE_SLIDING } from './ropes';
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
  MOTOR_SPEED,
  MOTOR_TORQUE,
  MOTOR_HOLD,
  MOTOR_YIELD,
  LIMIT,
  CAR_SPEED,
  CAR_ACCELERATION,
  WELDS,
  SLIDER_SPEED,
  SLIDER_FORCE,
  SLIDER_STOP,
  ROPE_STRETCH,
  ATWOOD,
  COUNTERWEIGHT,
  TABLE_SLIDING,
  TABLE_HOLDING,
  RIDER,
  BELT_SPEED,
  BELT_GRIP,
  ONE_WAY,
];

/** The engine is loaded once, so each simulation ends the one before. */
export function openOn(engine: EngineName): Open {
  const engines: LoadedEngines = new Map();
  return async (gravity, bodies, joints = [], settings = {}) => {
    const world = { engine, gravity: [0, gravity], ...settings };
    const start = parseScene({ version: 1, world, bodies, joints });
    return new Simulation(await Session.open({ start, run: [], end: 0 }, engines));
  };
}
