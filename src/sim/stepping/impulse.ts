import type { Vec } from '../../geometry/types';
import type { ForceKind } from '../../scene/model/measures';
import type { LiveBody } from '../world/live-body';
import type { World } from '../world/world';

/** Pushes a body at `arm` from its centre of mass. The impulse is in kg·px/s. */
export function pushBody(
  { engine, surroundings }: World,
  live: LiveBody,
  arm: Vec,
  x: number,
  y: number,
  kind: ForceKind,
): void {
  const { motion, mass, inertia, slot } = live;
  surroundings.meter?.add(slot, kind, x, y);
  if (live.body.static) return;
  motion.vx += x / mass;
  motion.vy += y / mass;
  motion.spin += (arm[0] * y - arm[1] * x) / (inertia * engine.inertiaScale(slot));
  engine.setVelocity(slot, motion.vx, motion.vy, motion.spin);
}

/** A world with a track is fine without asking, unless it has more bodies than this. */
const MOST_BODIES_FOR_FINE_TRACKS = 500;

/** In a fine world, our impulses come before each pass of the engine's solver. */
export function pushesPerSubstep({ draft, engine, machinery }: World): number {
  const forTracks = machinery.tracks.length > 0 && draft.bodies.size <= MOST_BODIES_FOR_FINE_TRACKS;
  return draft.settings.world.fine || forTracks ? engine.passes : 1;
}
