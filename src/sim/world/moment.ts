import { sceneClockShifted } from '../../scene/arranging/clock';
import type { Emitter, Scene } from '../../scene/model/types';
import { bodyNow } from './live-body';
import { liveBodies, type World } from './world';

/** Steps until the emitter's next copy, or 0 if that is due. */
export function emitterWait(world: World, { id, every, delay }: Emitter): number {
  const { added, emitted } = world.clocks.get(id)!;
  return Math.max(0, (emitted === undefined ? added + delay : emitted + every) - world.step);
}

/** The scene that starts where this world stands. */
export function worldMoment(world: World): Scene {
  const { underway: _atStart, warmStart, ...scene } = world.draft.toScene();
  const now = {
    ...scene,
    ...(warmStart && world.step === 0 && { warmStart }),
    ...world.surroundings.rules?.rulesMoment(world),
    bodies: liveBodies(world).map(bodyNow),
  };
  return sceneClockShifted(now, world.step, (emitter) => emitterWait(world, emitter));
}
