import type { Vec } from '../../../geometry/types';
import type { Body } from '../../../scene/model/types';
import type { GameBody } from '../read/game';
import { MOST_AMOUNT } from '../read/numbers';

/** From its gravity until its end, an update leaves each body's weight in `force`. */
export function isMidUpdate(bodies: readonly GameBody[], [x, y]: Vec): boolean {
  const slack = 1e-6 * Math.hypot(x, y);
  return bodies.some(
    ({ force, mass }) => Math.hypot((force.x / mass) * 1e6 - x, (force.y / mass) * 1e6 - y) < slack,
  );
}

/** The body with the speed that the force now applied to it will add in the next `delta` ms. */
export function withPendingForce(body: Body, live: GameBody, delta: number): Body {
  // Matter slows a body's old speed, but not what it gains.
  const kept = 1 - (body.airDrag * delta) / 1000;
  const gain = (push: number): number => {
    const speed = (push * delta * 1000) / kept;
    return !body.static && Math.abs(speed) < MOST_AMOUNT ? speed : 0;
  };
  const { force, mass, torque, inertia } = live;
  return {
    ...body,
    velocity: [body.velocity[0] + gain(force.x / mass), body.velocity[1] + gain(force.y / mass)],
    angularVelocity: body.angularVelocity + gain(torque / inertia),
  };
}
