import type { PackedTracker } from '../../contacts/packed-tracker';
import { pairKey } from '../../contacts/tracker';
import type { LogEntry, PassEvent } from '../../contacts/types';
import { explainFilters } from '../../filters/explain';
import { filtersCollide } from '../../filters/rule';
import type { LiveCollider } from '../world/collider';
import { collidersImpact } from '../world/impact';
import { restingPairs } from '../world/rest';
import { logEvent, type World } from '../world/world';
import { findCrossings } from './crossings';
import { forEachNearPair, forEachSensedPair } from './near-pairs';
import { sureOverlap } from './sure-overlap';

/** Tells the tracker what the pair did in the substep, and gives the events that come of it. */
function trackPair(
  world: World,
  tracker: PackedTracker,
  a: LiveCollider,
  b: LiveCollider,
): LogEntry[] {
  const { step } = world;
  const before = tracker.has(a.slot, b.slot);
  const now = collidersImpact(world, a, b);
  const crossings = findCrossings(world, a, b, before, now !== null);
  const events: LogEntry[] = [];
  if (before && crossings.length > 0) events.push(tracker.separate(a.slot, b.slot, step));
  for (const impact of crossings) {
    events.push(tracker.start(a.slot, b.slot, a.party, b.party, step, impact));
    events.push(tracker.separate(a.slot, b.slot, step));
  }
  if (now && tracker.touch(a.slot, b.slot)) {
    events.push(tracker.start(a.slot, b.slot, a.party, b.party, step, now));
  }
  return events;
}

/** Why two colliders do not touch, if their filters would let them. */
function machineReason(
  { machinery }: World,
  a: LiveCollider,
  b: LiveCollider,
): 'jointed' | 'one-way' | null {
  const key = pairKey(a.slot, b.slot);
  if (machinery.jointed.has(key)) return 'jointed';
  return machinery.passing.has(key) ? 'one-way' : null;
}

function notePass(world: World, a: LiveCollider, b: LiveCollider, event: LogEntry): void {
  if (event.phase !== 'start') return;
  const [first, second] = event.a === a.party ? [a, b] : [b, a];
  world.surroundings.onPass?.({
    phase: 'passed',
    step: event.step,
    a: event.a,
    b: event.b,
    point: event.impact.point,
    reason: filtersCollide(a.filter, b.filter)
      ? machineReason(world, a, b)!
      : (explainFilters(first.filter, second.filter).reason as PassEvent['reason']),
  });
}

/** For a near pair that is kept from touching. */
export function trackPass(world: World, a: LiveCollider, b: LiveCollider): void {
  for (const event of trackPair(world, world.passes, a, b)) notePass(world, a, b, event);
}

/**
 * Finds what the engine does not report: sensors' contacts and, if wanted, pairs passing through
 * each other. No engine's own sensors follow our rule, or can have a filter apart from their body's.
 */
export function trackOverlaps(world: World): void {
  const { contacts, passes, step } = world;
  const watchPasses = world.surroundings.onPass !== null;
  const anyApart = world.machinery.jointed.size + world.machinery.passing.size > 0;
  const rests = restingPairs(world);
  // Once the watch has had a gap, the pairs that sleep are looked at too.
  const inGap = watchPasses && (world.passesStep ?? -Infinity) < step - 1;
  const track = (a: LiveCollider, b: LiveCollider): void => {
    const resting = rests?.(a.slot, b.slot);
    if (!filtersCollide(a.filter, b.filter) || (anyApart && machineReason(world, a, b))) {
      if (watchPasses && (!resting || inGap)) trackPass(world, a, b);
    } else if (!resting && (a.party.sensor || b.party.sensor)) {
      for (const event of trackPair(world, contacts, a, b)) logEvent(world, event);
    }
  };
  /** Keeps up the contact of a body that clearly lies in a sensor, as in a fluid most do. */
  const stays = (sensor: LiveCollider): ((solid: LiveCollider) => boolean) => {
    const overlaps = sureOverlap(world, sensor);
    return (solid) =>
      !filtersCollide(sensor.filter, solid.filter) ||
      (overlaps(solid) &&
        !(anyApart && machineReason(world, sensor, solid)) &&
        !contacts.touch(sensor.slot, solid.slot));
  };
  if (watchPasses) forEachNearPair(world, inGap, track);
  else forEachSensedPair(world, stays, track);
  passes.sweep(step, watchPasses && !inGap ? rests : undefined);
  world.passesStep = watchPasses ? step : undefined;
}
