import type { Impact, PassEvent } from '../../contacts/types';
import { explainFilters } from '../../filters/explain';
import { filtersCollide } from '../../filters/rule';
import { shapesOverlap } from '../../geometry/overlap';
import type { Vec } from '../../geometry/types';
import { velocityAt } from '../world/live-body';
import { colliderPose, type LiveCollider } from '../world/collider';
import { logEvent, type World } from '../world/world';
import { forEachNearPair } from './near-pairs';

/** Where two colliders overlap, by their true shapes, and how fast they are closing there. */
export function collidersImpact(
  world: World,
  a: LiveCollider,
  b: LiveCollider,
  margin = 0,
): Impact | null {
  const [bodyA, bodyB] = [world.bodies[a.carrier]!, world.bodies[b.carrier]!];
  const overlap = shapesOverlap(
    a.shape,
    colliderPose(a, bodyA),
    b.shape,
    colliderPose(b, bodyB),
    margin,
  );
  if (!overlap) return null;
  const { point, normal } = overlap;
  const [velocityA, velocityB] = [bodyA, bodyB].map(({ motion }) =>
    velocityAt(motion, [point[0] - motion.x, point[1] - motion.y]),
  ) as [Vec, Vec];
  const along =
    (velocityA[0] - velocityB[0]) * normal[0] + (velocityA[1] - velocityB[1]) * normal[1];
  return { point, normal, speed: Math.abs(along) };
}

function notePass(world: World, a: LiveCollider, b: LiveCollider): void {
  const impact = collidersImpact(world, a, b);
  if (!impact || !world.passes.touch(a.slot, b.slot)) return;
  const start = world.passes.start(a.slot, b.slot, a.party, b.party, world.step, impact);
  const [first, second] = start.a === a.party ? [a, b] : [b, a];
  const reason = explainFilters(first.filter, second.filter).reason as PassEvent['reason'];
  const { step, a: partyA, b: partyB } = start;
  world.surroundings.onPass?.({
    phase: 'passed',
    step,
    a: partyA,
    b: partyB,
    point: impact.point,
    reason,
  });
}

/**
 * Finds what the engine does not report: sensors' contacts and, if wanted, pairs passing through
 * each other. No engine's own sensors follow our rule, or can have a filter apart from their body's.
 */
export function trackOverlaps(world: World): void {
  const { contacts, step } = world;
  const watchPasses = world.surroundings.onPass !== null;
  forEachNearPair(world, (a, b) => {
    if (!filtersCollide(a.filter, b.filter)) {
      if (watchPasses) notePass(world, a, b);
    } else if (a.party.sensor || b.party.sensor) {
      const impact = collidersImpact(world, a, b);
      if (impact && contacts.touch(a.slot, b.slot)) {
        logEvent(world, contacts.start(a.slot, b.slot, a.party, b.party, step, impact));
      }
    }
  });
  world.passes.sweep(step);
}
