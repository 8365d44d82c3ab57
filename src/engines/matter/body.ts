import Matter from 'matter-js';
import type { FilterBits } from '../../filters/types';
import { MATTER_BODY_DEFAULTS } from '../../scene/model/matter-values';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import type { EngineBody, Motion } from '../engine';
import { createShape } from './shape';

// The Matter.js code export builds its bodies by the same calls, in the same order.

/** Matter's velocities are per 1/60 s. */
export function setBodyVelocity(body: Matter.Body, vx: number, vy: number, spin: number): void {
  Matter.Body.setVelocity(body, { x: vx / STEPS_PER_SECOND, y: vy / STEPS_PER_SECOND });
  Matter.Body.setAngularVelocity(body, spin / STEPS_PER_SECOND);
}

/** Moves a static body, and leaves it the velocity of that move, which its riders take up. */
export function carryBody(body: Matter.Body, { x, y, angle }: Readonly<Motion>): void {
  const [positionPrev, anglePrev] = [Matter.Vector.clone(body.position), body.angle];
  Matter.Body.setPosition(body, { x, y });
  Matter.Body.setAngle(body, angle);
  body.positionPrev = positionPrev;
  body.anglePrev = anglePrev;
}

/** Only a compound's parent has a filter that counts. */
export function setBodyFilter(body: Matter.Body, { category, mask, group }: FilterBits): void {
  body.collisionFilter = { category, mask, group };
}

export function createBody(
  definition: EngineBody,
  motion: Readonly<Motion>,
  substeps: number,
): Matter.Body {
  const { shape, centroid, mass, inertia, static: isStatic, ...surface } = definition;
  const { friction, restitution, airDrag, filter, ...machinery } = surface;
  // A conveyor is the world's to work.
  const { fixedRotation, platform, surfaceSpeed: _, matter, ...unread } = machinery;
  unread satisfies Record<string, never>;
  const { inertiaScale, frictionStatic, slop, keepsMass } = { ...MATTER_BODY_DEFAULTS, ...matter };
  const body = createShape(shape, centroid, matter !== undefined);
  // Matter's circles are polygons, up to 6.4% light.
  Matter.Body.setMass(body, mass);
  Matter.Body.setInertia(body, fixedRotation ? Infinity : inertia * inertiaScale);
  Matter.Body.setAngle(body, motion.angle);
  Matter.Body.setPosition(body, { x: motion.x, y: motion.y });
  if (!isStatic) setBodyVelocity(body, motion.vx, motion.vy, motion.spin);
  else if (keepsMass) body.isStatic = true;
  else Matter.Body.setStatic(body, true);
  // Matter sets this only on the bodies that it moves.
  if (platform) body.deltaTime = 1000 / STEPS_PER_SECOND / substeps;
  // After setStatic, which forces friction to 1 and restitution to 0.
  body.friction = friction;
  body.restitution = restitution;
  body.frictionStatic = frictionStatic;
  body.slop = slop;
  // Any more would reverse the velocity in each substep, instead of slowing it.
  body.frictionAir = Math.min(airDrag / STEPS_PER_SECOND, substeps);
  setBodyFilter(body, filter);
  return body;
}

export function readBodyMotion(body: Matter.Body, into: Motion): void {
  const { position, positionPrev } = body;
  const updatesPerSecond = 1000 / body.deltaTime;
  into.x = position.x;
  into.y = position.y;
  into.angle = body.angle;
  into.vx = (position.x - positionPrev.x) * updatesPerSecond;
  into.vy = (position.y - positionPrev.y) * updatesPerSecond;
  into.spin = (body.angle - body.anglePrev) * updatesPerSecond;
}
