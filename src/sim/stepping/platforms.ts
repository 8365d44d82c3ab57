import type { Motion } from '../../engines/engine';
import type { LiveBody } from '../world/live-body';
import { platformAt } from '../world/platform';
import type { World } from '../world/world';

function motionAt({ body, placed, centroid }: LiveBody, time: number): Motion {
  return platformAt(body.motion!, placed, centroid, time);
}

/** Tells the engine where each platform must be at `time`, which is when the next substep ends. */
export function steerPlatforms({ engine, bodies, machinery }: World, time: number): void {
  for (const slot of machinery.platforms) engine.moveBody(slot, motionAt(bodies[slot]!, time));
}

/** A platform's motion comes from its path, so it is the same on every engine. */
export function placePlatforms({ bodies, machinery }: World, time: number): void {
  for (const slot of machinery.platforms) {
    const live = bodies[slot]!;
    Object.assign(live.motion, motionAt(live, time));
  }
}
