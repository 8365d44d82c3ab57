import type { Fluid } from '../../scene/model/forces';
import { platformMotion } from '../world/platform';
import { liveBody, type World } from '../world/world';
import { attracting } from './attraction';
import { immersing } from './fluids';
import { pushing } from './push';
import { Target, targetOf, type Act } from './target';

export interface StepForces {
  /** Works out the impulses of one substep or pass. */
  readonly gather: Act;
  /** Applies them. A spring's damper acts in between, or it would take a share of each. */
  flush(): void;
}

/** Whether every attraction and fluid stands still. Like gravity, those let bodies sleep. */
function fieldsAreSteady(world: World): boolean {
  return world.machinery.fields.every((field) => {
    const { body } = liveBody(world, field.body)!;
    return body.static && !platformMotion(body);
  });
}

function moversIn(world: World, slots: readonly number[]): Target[] {
  return slots
    .map((slot) => targetOf(world, world.bodies[slot]!))
    .filter(({ inverseMass }) => inverseMass > 0);
}

/** Copies of the sleeping bodies, so that a meter learns of the forces on them and they feel none. */
function standIns(world: World, awake: readonly number[]): Target[] {
  const { bodies, machinery, surroundings } = world;
  const { meter } = surroundings;
  if (!meter) return [];
  const readsSource = machinery.fields.some(({ body }) => meter.reads(world.slots.get(body)!));
  const real = new Set(awake);
  return machinery.movers
    .filter((slot) => !real.has(slot) && (readsSource || meter.reads(slot)))
    .map((slot) => new Target(world, { ...bodies[slot]!, motion: { ...bodies[slot]!.motion } }));
}

/**
 * What the scene's forces do before each substep or pass of one step. No body comes or goes within
 * a step, and nothing is kept from one to the next, so checkpoints hold nothing of this.
 */
export function forcesOfStep(world: World): StepForces {
  const { engine, machinery } = world;
  const steady = fieldsAreSteady(world);
  const hasFields = machinery.fields.length > 0;
  const sleep = steady && hasFields ? engine.sleep : undefined;
  /** What fields move, and all that they act on. */
  let movers = hasFields && !sleep ? moversIn(world, machinery.movers) : [];
  let subjects = movers;
  const pushed: Target[] = [];
  const acts: Act[] = [];
  const fluids: [Fluid, Target][] = [];
  for (const force of world.draft.forces.list()) {
    const live = liveBody(world, force.body)!;
    const own = targetOf(world, live);
    if (force.type === 'push') {
      acts.push(pushing(force, own, live.centroid, world.keys));
      if (own.inverseMass > 0) pushed.push(own);
    } else if (force.type === 'attraction') acts.push(attracting(force, own, () => subjects));
    else fluids.push([force, own]);
  }
  const { gravity } = world.draft.settings.world;
  if (fluids.length > 0) acts.push(immersing(fluids, () => subjects, gravity));
  return {
    gather(time, seconds) {
      if (sleep) {
        const awake = sleep.awake();
        movers = moversIn(world, awake);
        subjects = [...movers, ...standIns(world, awake)];
      }
      for (const act of acts) act(time, seconds);
    },
    flush() {
      for (const target of pushed) target.flush(steady);
      for (const mover of movers) mover.flush(steady);
    },
  };
}
