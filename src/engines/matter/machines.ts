import Matter from 'matter-js';
import { rowsOf, type Link } from './joint-rows';
import {
  solvePosition,
  solveVelocity,
  startPosition,
  startVelocity,
  type Mover,
  type Shift,
} from './rows';
import { steadyBodies } from './steadying';

// Matter has no motors, limits, welds, sliders, ropes or conveyors. They are solved here, in turns
// with Matter's own passes over its contacts, so that a load reaches the ground through a joint.

/** As many as Matter takes by itself, so other bodies move as they would. */
export const CONTACT_PASSES = 4;
/** Over the joints, before and after each of those. */
const JOINT_PASSES = 2;
const POSITION_PASSES = 8;

/** px/s, clockwise around a body. */
type SurfaceSpeed = (body: Matter.Body) => number;

/** Matter's friction, between surfaces that move `slip` px a substep past each other. */
function solveBelt(pair: Matter.Pair, slip: number, milliseconds: number): void {
  const { parentA, parentB, normal } = pair.collision;
  const [body, signed] = parentA.isStatic ? [parentB, -slip] : [parentA, slip];
  // The normal points from B to A.
  const [x, y] = [normal.y * signed, -normal.x * signed];
  body.positionPrev.x -= x;
  body.positionPrev.y -= y;
  Matter.Resolver.solveVelocity([pair], milliseconds);
  body.positionPrev.x += x;
  body.positionPrev.y += y;
}

/** Finishes an update in which Matter took no passes over its contacts' velocities. */
export function solveMachines(
  links: readonly Link[],
  pairs: readonly Matter.Pair[],
  surfaceSpeed: SurfaceSpeed,
  milliseconds: number,
): void {
  const seconds = milliseconds / 1000;
  const plain: Matter.Pair[] = [];
  const belts: [Matter.Pair, number][] = [];
  for (const pair of pairs) {
    const speed = surfaceSpeed(pair.collision.parentA) + surfaceSpeed(pair.collision.parentB);
    if (speed === 0) plain.push(pair);
    else if (!pair.isSensor) belts.push([pair, speed * seconds]);
  }

  const shifts = new Map<Mover, Shift>();
  const shiftOf = (body: Mover): Shift => {
    if (!shifts.has(body)) shifts.set(body, { x: 0, y: 0, angle: 0 });
    return shifts.get(body)!;
  };
  const unsteady = steadyBodies(links);
  const rowsByLink = links.map((link) => rowsOf(link, seconds, shiftOf));
  const rows = rowsByLink.flat();
  const solveJoints = (): void => {
    for (let pass = 0; pass < JOINT_PASSES; pass++) rows.forEach(solveVelocity);
  };

  links.forEach(({ impulses }, at) => {
    rowsByLink[at]!.forEach((row, index) => startVelocity(row, impulses[index]!));
  });
  solveJoints();
  for (let pass = 0; pass < CONTACT_PASSES; pass++) {
    Matter.Resolver.solveVelocity(plain, milliseconds);
    for (const [pair, slip] of belts) solveBelt(pair, slip, milliseconds);
    solveJoints();
  }
  links.forEach(({ impulses }, at) => {
    rowsByLink[at]!.forEach((row, index) => (impulses[index] = row.impulse));
  });

  rows.forEach(startPosition);
  for (let pass = 0; pass < POSITION_PASSES; pass++) rows.forEach(solvePosition);
  unsteady();
  for (const [mover, { x, y, angle }] of shifts) {
    if (mover.inverseMass === 0) continue;
    const body = mover as Matter.Body;
    Matter.Body.setPosition(body, { x: body.position.x + x, y: body.position.y + y });
    Matter.Body.setAngle(body, body.angle + angle);
  }
}
