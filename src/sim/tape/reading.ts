import type { Vec } from '../../geometry/types';
import { FORCE_KINDS } from '../../scene/model/measures';
import { PIXELS_PER_METRE } from '../../scene/model/units';
import type { BodyForces } from '../../scene/view/view';
import type { BodyReading, Meter } from '../measure/meter';
import { livePose } from '../world/live-body';
import { liveBody, type World } from '../world/world';

const UNKNOWN = Object.fromEntries(FORCE_KINDS.map((kind) => [kind, null])) as BodyForces;

/**
 * Has the meter read the step that `take` takes. A tape shows how a body's momentum changed, which
 * is its net force, but not what changed it: the game may have done anything.
 */
export function meterStep(world: World, meter: Meter, seconds: number, take: () => void): void {
  const all = world.draft.bodies.list();
  const before = Array.from(meter.request.bodies(all), (id) => {
    const live = liveBody(world, id)!;
    return { live, vx: live.motion.vx, vy: live.motion.vy };
  });
  take();
  const bodies = new Map<string, BodyReading>();
  for (const { live, vx, vy } of before) {
    const { body, mass, motion } = live;
    const known = seconds > 0 && world.slots.has(body.id);
    const scale = known ? mass / seconds / PIXELS_PER_METRE : NaN;
    const inertial: Vec = [(motion.vx - vx) * scale, (motion.vy - vy) * scale];
    const forces = known && !body.static ? { ...UNKNOWN, net: inertial } : UNKNOWN;
    bodies.set(body.id, { mass, shape: body.shape, pose: livePose(live), inertial, forces });
  }
  meter.reading = { step: world.step, all, bodies, tensions: new Map() };
}
