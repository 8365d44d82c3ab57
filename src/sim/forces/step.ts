import type { Fluid } from '../../scene/model/forces';
import { liveBody, type World } from '../world/world';
import { attracting } from './attraction';
import { immersing } from './fluids';
import { pushing } from './push';
import { targetOf, type Act, type Target } from './target';

export interface StepForces {
  /** Works out the impulses of one substep or pass. */
  readonly gather: Act;
  /** Applies them. A spring's damper acts in between, or it would take a share of each. */
  flush(): void;
}

/**
 * What the scene's forces do before each substep or pass of one step. No body comes or goes within
 * a step, and nothing is kept from one to the next, so checkpoints hold nothing of this.
 */
export function forcesOfStep(world: World): StepForces {
  const targets = world.bodies.map((live) => live && targetOf(world, live));
  const movers = targets.filter((one): one is Target => one !== undefined && one.inverseMass > 0);
  const acts: Act[] = [];
  const fluids: [Fluid, Target][] = [];
  for (const force of world.draft.forces.list()) {
    const live = liveBody(world, force.body)!;
    const own = targets[live.slot]!;
    if (force.type === 'push') acts.push(pushing(force, own, live.centroid, world.keys));
    else if (force.type === 'attraction') acts.push(attracting(force, own, movers));
    else fluids.push([force, own]);
  }
  if (fluids.length > 0) acts.push(immersing(fluids, movers, world.draft.settings.world.gravity));
  return {
    gather(time, seconds) {
      for (const act of acts) act(time, seconds);
    },
    flush() {
      for (const mover of movers) mover.flush();
    },
  };
}
