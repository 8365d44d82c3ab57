import type { Vec } from '../../geometry/types';
import { parseScene } from '../../scene/schema/parse';
import type { Scene } from '../../scene/model/types';
import { box, circle, FLOOR } from './shapes';
import type { Simulation } from './simulation';

export const SLEEPY = { engine: 'box2d', sleep: true };

export const FILTERS = [
  { name: 'red', category: 2 },
  { name: 'blue', category: 4 },
];

export function fixed(id: string, shape: object, position: Vec, more = {}): object {
  return { id, shape, position, static: true, ...more };
}

export const POND = fixed('pond', box(300, 200), [0, -150], { sensor: true });
export const WATER = { id: 'water', type: 'fluid', body: 'pond', density: 0.003, drag: 5 };
export const GHOST = fixed('ghost', box(40), [30, -120], { filter: 'blue' });

export function awake({ session: { world } }: Simulation): string[] {
  return world.engine.sleep!.awake().map((slot) => world.bodies[slot]!.body.id);
}

/** Parts as a file has them, with their defaults filled in. */
function parsed(sim: Simulation, parts: object): Scene {
  const bodies = sim.view().bodies.map(({ id, sensor }) => ({ id, sensor, shape: circle(1) }));
  return parseScene({ version: 1, bodies, ...parts });
}

export function addForce(sim: Simulation, force: object): Promise<void> {
  return sim.edit({ type: 'addForce', force: parsed(sim, { forces: [force] }).forces[0]! });
}

export function addJoint(sim: Simulation, joint: object): Promise<void> {
  return sim.edit({ type: 'addJoint', joint: parsed(sim, { joints: [joint] }).joints[0]! });
}

/** A lid on a crate on a shelf, and far away a body that nothing concerns. */
export function shelved({ bodies = [], crate = {}, shelf = {}, world = {}, ...rest } = {}): object {
  return {
    world: { ...SLEEPY, ...world },
    filters: FILTERS,
    bodies: [
      FLOOR,
      fixed('shelf', box(200, 20), [0, -90], { filter: 'blue', ...shelf }),
      { id: 'crate', shape: box(40), position: [0, -120], filter: 'red', ...crate },
      { id: 'lid', shape: box(30, 10), position: [0, -145] },
      { id: 'bystander', shape: box(40), position: [1500, -20] },
      ...bodies,
    ],
    ...rest,
  };
}
