import type { Force } from '../model/forces';
import type { Emitter, Scene } from '../model/types';
import { STEPS_PER_SECOND } from '../model/units';
import { withClockShifted, withPhaseShifted } from './platforms';

function forceClockShifted(force: Force, steps: number): Force {
  if (force.type !== 'push') return force;
  const { from, until, period } = force;
  const left = (time: number): number => Math.max(0, time - steps / STEPS_PER_SECOND);
  return {
    ...(period === undefined ? force : withPhaseShifted(force, period, steps)),
    from: left(from),
    ...(until !== undefined && { until: left(until) }),
  };
}

function emitterClockShifted(emitter: Emitter, steps: number): Emitter {
  const { body, scatter } = emitter;
  return {
    ...emitter,
    body: withClockShifted(body, steps),
    ...(scatter && { scatter: { ...scatter, elapsed: (scatter.elapsed ?? 0) + steps } }),
  };
}

/**
 * Makes a start of a scene as it stands after `steps`, so that whatever goes by the clock carries
 * on. `waitOf` gives the steps until an emitter's next copy.
 */
export function sceneClockShifted(
  scene: Scene,
  steps: number,
  waitOf: (emitter: Emitter) => number,
): Scene {
  const emitters = scene.emitters.map((emitter) => ({ ...emitter, delay: waitOf(emitter) }));
  if (steps === 0) return { ...scene, emitters };
  return {
    ...scene,
    bodies: scene.bodies.map((body) => withClockShifted(body, steps)),
    emitters: emitters.map((emitter) => emitterClockShifted(emitter, steps)),
    forces: scene.forces.map((force) => forceClockShifted(force, steps)),
  };
}
