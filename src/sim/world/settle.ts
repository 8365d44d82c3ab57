import { PackedTracker } from '../../contacts/packed-tracker';
import { pairKey } from '../../contacts/tracker';
import type { EndReason, Party, StartEvent } from '../../contacts/types';
import { filtersCollide } from '../../filters/rule';
import { oneWays } from '../on-demand';
import type { LiveCollider } from './collider';
import { collidersImpact } from './impact';
import type { Reach } from './machinery';
import { logEvent, type World } from './world';

/** px. Engines leave a gap of up to this between solid bodies that they count as touching. */
const TOUCHING_GAP = 0.4;

function stillTouch(world: World, a: LiveCollider, b: LiveCollider): boolean {
  if (a.party.sensor || b.party.sensor) return collidersImpact(world, a, b) !== null;
  const [bodyA, bodyB] = [world.bodies[a.slot]!, world.bodies[b.slot]!];
  const oneWay = bodyA.body.oneWay || bodyB.body.oneWay;
  return (
    collidersImpact(world, a, b, TOUCHING_GAP) !== null &&
    (!oneWay || oneWays!.meetSolidly(bodyA, bodyB, TOUCHING_GAP, false))
  );
}

function changedKind(collider: LiveCollider, then: Party): boolean {
  return collider.party.sensor !== then.sensor;
}

/**
 * Ends at once each contact that a change has made untrue, without waiting for a step. `gone` is why
 * a collider is missing.
 */
export function settleContacts(world: World, { slots, moved }: Reach, gone: EndReason): void {
  const reasonFor = (slotA: number, slotB: number, start: StartEvent): EndReason | null => {
    const a = world.colliders[slotA];
    const b = world.colliders[slotB];
    if (!a || !b) return gone;
    if (!filtersCollide(a.filter, b.filter)) return 'filter';
    if (world.machinery.jointed.has(pairKey(slotA, slotB))) return 'changed';
    if ((a.static && b.static) || changedKind(a, start.a) || changedKind(b, start.b))
      return 'changed';
    return (moved.has(slotA) || moved.has(slotB)) && !stillTouch(world, a, b) ? 'changed' : null;
  };
  for (const end of world.contacts.endWhere(world.step, reasonFor, slots)) logEvent(world, end);

  if (!world.surroundings.onPass) {
    if (world.passes.size > 0) world.passes = new PackedTracker();
    world.passesStep = undefined;
  }
  const { colliders } = world;
  world.passes.endWhere(world.step, (a, b) => (colliders[a] && colliders[b] ? null : gone), slots);
}
