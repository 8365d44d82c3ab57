import type { LogEntry } from '../../contacts/types';
import { poseApply } from '../../geometry/pose';
import type { Vec } from '../../geometry/types';
import { vecDistance, vecScale, vecSub } from '../../geometry/vec';
import type { Spring } from '../../scene/model/types';
import { PIXELS_PER_METRE, STEPS_PER_SECOND } from '../../scene/model/units';
import { forces } from '../on-demand';
import { pushesPerSubstep } from '../stepping/impulse';
import { liveArm, livePose, velocityAt, type LiveBody } from '../world/live-body';
import { liveBody, type World } from '../world/world';
import { SAMPLE } from './sample';

const PIXELS_PER_SQUARE_METRE = PIXELS_PER_METRE * PIXELS_PER_METRE;

/** px/s. A gentler touch is a body settling, not a collision. */
const SLOWEST_COLLISION = 10;

/** The entries of the world's present step, which are the last in its log. */
function latestEntries({ log, step }: World): LogEntry[] {
  for (let count = 16; ; count *= 4) {
    const entries = log.slice(log.total - count);
    if (entries.length < count || entries[0]!.step < step) {
      return entries.filter((entry) => entry.step === step);
    }
  }
}

/** The ids of the solid bodies that hit something in the present step. */
export function collidedIds(world: World): string[] {
  return latestEntries(world).flatMap((entry) => {
    const { a, b } = entry;
    const hit = entry.phase === 'start' && entry.impact.speed >= SLOWEST_COLLISION;
    return hit && !a.sensor && !b.sensor ? [a.id, b.id] : [];
  });
}

function pushSeconds(world: World): number {
  return 1 / (STEPS_PER_SECOND * world.draft.settings.world.substeps * pushesPerSubstep(world));
}

/**
 * A spring pushes at the start of each substep or pass, so the velocities that it leaves belong to
 * half of one ago. Its ends are taken back as far, or the total energy would wobble with each swing.
 */
function springEnd(world: World, live: LiveBody | undefined, anchor: Vec): Vec {
  if (!live) return anchor;
  const lag = pushSeconds(world) / 2;
  const velocity = velocityAt(live.motion, liveArm(live, anchor));
  return vecSub(poseApply(livePose(live), anchor), vecScale(velocity, lag));
}

/** kg·px²/s². The moving bodies at a spring's ends share its energy equally. */
function springEnergy(world: World, spring: Spring, ids: ReadonlySet<string>): number {
  const [a, b] = [liveBody(world, spring.a), liveBody(world, spring.b)];
  const moving = [a, b].filter((live) => live !== undefined && !live.body.static);
  const ours = moving.filter((live) => ids.has(live!.body.id));
  if (ours.length === 0) return 0;
  const length = vecDistance(
    springEnd(world, a, spring.anchorA),
    springEnd(world, b, spring.anchorB),
  );
  const stretch = length - spring.length;
  return (spring.stiffness * stretch * stretch * ours.length) / (2 * moving.length);
}

/** Writes the sample of these bodies, taken as one. It stays all zeros if there are none. */
export function measureBodies(world: World, ids: ReadonlySet<string>, into: Float64Array): void {
  if (ids.size === 0) return;
  const bodies = Array.from(ids, (id) => liveBody(world, id)!);
  const sum = (term: (live: LiveBody) => number): number =>
    bodies.reduce((total, live) => total + term(live), 0);

  const mass = sum((live) => live.mass);
  const inertia = sum((live) => live.inertia);
  const x = sum((live) => live.mass * live.motion.x) / mass;
  const y = sum((live) => live.mass * live.motion.y) / mass;
  const ownMomentum = sum((live) => live.inertia * live.motion.spin);
  const orbitMomentum = sum(
    ({ mass: m, motion }) => m * ((motion.x - x) * motion.vy - (motion.y - y) * motion.vx),
  );
  const kinetic = sum(
    ({ mass: m, inertia: i, motion: { vx, vy, spin } }) =>
      (m * (vx * vx + vy * vy) + i * spin * spin) / 2,
  );
  const [gx, gy] = world.draft.settings.world.gravity;
  const unfelt = sum(
    ({ mass: m, body, motion }) =>
      m * (1 - (body.matter?.gravityScale ?? 1)) * (gx * motion.x + gy * motion.y),
  );
  const springs = world.springs.reduce((total, one) => total + springEnergy(world, one, ids), 0);
  const stored = springs + (forces?.attractionEnergy(world, ids, pushSeconds(world)) ?? 0);

  into[SAMPLE.mass] = mass;
  into[SAMPLE.x] = x / PIXELS_PER_METRE;
  into[SAMPLE.height] = -y / PIXELS_PER_METRE;
  into[SAMPLE.velocityX] = sum((live) => live.mass * live.motion.vx) / mass / PIXELS_PER_METRE;
  into[SAMPLE.velocityUp] = -sum((live) => live.mass * live.motion.vy) / mass / PIXELS_PER_METRE;
  into[SAMPLE.angle] = sum((live) => live.inertia * live.motion.angle) / inertia;
  into[SAMPLE.spin] = ownMomentum / inertia;
  into[SAMPLE.angularMomentum] = (ownMomentum + orbitMomentum) / PIXELS_PER_SQUARE_METRE;
  into[SAMPLE.kineticEnergy] = kinetic / PIXELS_PER_SQUARE_METRE;
  into[SAMPLE.potentialEnergy] =
    (stored + unfelt - mass * (gx * x + gy * y)) / PIXELS_PER_SQUARE_METRE;
}
