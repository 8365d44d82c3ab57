import { pairKey } from '../../contacts/tracker';
import { filtersCollide } from '../../filters/rule';
import type { LiveCollider } from '../world/collider';
import { meetSolidly } from '../world/one-way';
import type { World } from '../world/world';
import { forEachNearingPair } from './near-pairs';

export { meetSolidly };

/** px. Allows for what a body may gain within a substep, by being hit. */
const LEEWAY = 10;

/** Decides, for the next substep, which bodies pass through a one-way body, and tells the engine. */
export function partOneWays(world: World, seconds: number): void {
  const { bodies, machinery } = world;
  /** px. No part of it should go further in the substep. */
  const rangeOf = ({ carrier, reach }: LiveCollider): number => {
    const { vx, vy, spin } = bodies[carrier]!.motion;
    return LEEWAY + (Math.abs(vx) + Math.abs(vy) + Math.abs(spin) * reach) * seconds;
  };
  const displaced = new Set<number>();
  for (let edit = machinery.displaced; edit; edit = edit.earlier) {
    for (const slot of edit.slots) displaced.add(slot);
  }
  const landing = new Map<number, [number, number]>();
  const passing = new Map<number, [number, number]>();
  forEachNearingPair(world, machinery.oneWays, rangeOf, LEEWAY, (a, b) => {
    const [bodyA, bodyB] = [bodies[a.slot]!, bodies[b.slot]!];
    if (!bodyA.body.oneWay && !bodyB.body.oneWay) return;
    const key = pairKey(a.slot, b.slot);
    if (!filtersCollide(a.filter, b.filter) || machinery.jointed.has(key)) return;
    const wasSolid = machinery.landing.has(key) && !displaced.has(a.slot) && !displaced.has(b.slot);
    const solid = meetSolidly(bodyA, bodyB, rangeOf(a) + rangeOf(b), wasSolid);
    (solid ? landing : passing).set(key, [a.slot, b.slot]);
  });
  world.machinery = { ...machinery, landing, displaced: null, passing };
  world.engine.setApart(new Map([...machinery.jointed, ...passing]));
}
