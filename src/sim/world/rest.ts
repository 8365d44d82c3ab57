import type { LiveCollider } from './collider';
import type { World } from './world';

// A body rests while it is static and has no motion, or sleeps. A step spends nothing on it.

/** The bodies that the last substep may have moved. */
export function movedSlots({ engine, machinery }: World): readonly number[] {
  return engine.sleep?.moved ?? machinery.movers;
}

/** While bodies may sleep: a test of whether the last substep moved neither of two colliders. */
export function restingPairs({
  engine: { sleep },
  colliders,
}: World): ((slotA: number, slotB: number) => boolean) | undefined {
  return (
    sleep &&
    ((a, b) => !sleep.hasMoved(colliders[a]!.carrier) && !sleep.hasMoved(colliders[b]!.carrier))
  );
}

/** Those of these bodies, with the sensors that they carry. A slot with no body has none. */
export function collidersOf(world: World, bodySlots: Iterable<number>): LiveCollider[] {
  const { bodies, colliders, slots, sensors } = world;
  const found: LiveCollider[] = [];
  for (const slot of bodySlots) {
    const live = bodies[slot];
    if (!live) continue;
    found.push(colliders[slot]!);
    if (sensors.length === 0) continue;
    for (const { id } of live.body.sensors) found.push(colliders[slots.get(id)!]!);
  }
  return found;
}
