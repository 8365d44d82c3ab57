import type { Vec } from '../../geometry/types';
import type { LiveBody } from '../world/live-body';
import type { World } from '../world/world';

/** Pushes a body at `arm` from its centre of mass. The impulse is in kg·px/s. */
export function pushBody({ engine }: World, live: LiveBody, arm: Vec, x: number, y: number): void {
  if (live.body.static) return;
  const { motion, mass, inertia, slot } = live;
  motion.vx += x / mass;
  motion.vy += y / mass;
  motion.spin += (arm[0] * y - arm[1] * x) / (inertia * engine.inertiaScale(slot));
  engine.setVelocity(slot, motion.vx, motion.vy, motion.spin);
}

/** In a fine world, our impulses come before each pass of the engine's solver. */
export function pushesPerSubstep({ draft, engine }: World): number {
  return draft.settings.world.fine ? engine.passes : 1;
}
