import type { BodyState } from '../../scene/view/body-state';
import { liveBodies, type World } from './world';

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

type Moving = Pick<BodyState, 'id' | 'centre' | 'angle' | 'velocity' | 'angularVelocity'>;

/** FNV-1a over every body's id and every bit of its motion, as 8 hex digits. */
export function bodiesHash(bodies: readonly Moving[]): string {
  let hash = FNV_OFFSET;
  const mix = (value: number): void => {
    hash = Math.imul(hash ^ value, FNV_PRIME);
  };
  const bytes = new DataView(new ArrayBuffer(8));
  for (const { id, centre, angle, velocity, angularVelocity } of bodies) {
    for (let at = 0; at < id.length; at++) mix(id.charCodeAt(at));
    for (const value of [...centre, angle, ...velocity, angularVelocity]) {
      // Adding 0 turns −0 into 0, as a trip through JSON does.
      bytes.setFloat64(0, value + 0);
      for (let at = 0; at < 8; at++) mix(bytes.getUint8(at));
    }
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}

export function worldHash(world: World): string {
  return bodiesHash(
    liveBodies(world).map(({ body: { id }, motion: { x, y, angle, vx, vy, spin } }) => ({
      id,
      centre: [x, y],
      angle,
      velocity: [vx, vy],
      angularVelocity: spin,
    })),
  );
}
