// An exported module's motors, ropes and platforms. See helpers.ts. What is declared from engines/
// and sim/ is exported from there as text too, so each recipe is written once.
import type { Vec } from '../../geometry/types';
import type { PlatformMotion } from '../../scene/model/types';
import type { End } from './helpers';

type Body = Matter.Body;
type Link = import('../../engines/matter/joint-rows').Link;
type Platform = { body: Body; poseAt: (time: number) => ReturnType<typeof platformAt> };

declare const { beginSubstep, MOST_ROWS }: typeof import('../../engines/matter/joint-rows');
declare const { CONTACT_PASSES, solveMachines }: typeof import('../../engines/matter/machines');
declare function solveBelt(pair: Matter.Pair, slip: number, milliseconds: number): void;
declare const { carryBody }: typeof import('../../engines/matter/body');
declare const { keyedDrive }: typeof import('../../scene/run/keys');
declare const { platformAt }: typeof import('../../sim/world/platform');

declare const Matter: typeof import('matter-js');
declare const { Body, Vector }: typeof Matter;
declare const SUBSTEPS: number, engine: Matter.Engine, bodies: Record<string, Body>;

let links: Link[] = [];
let platforms: Platform[] = [];
let substepsTaken = 0;
const heldKeys = new Set<string>();

export function fixRotation(body: Body): void {
  Body.setInertia(body, Infinity);
  Body.setAngularVelocity(body, 0);
}

// Whether a body has not been removed. The world, which has no id, never is.
function isPresent({ plugin }: Partial<Body>): boolean {
  return !plugin || plugin.id in bodies;
}

// A joint that Matter's constraints cannot make. Anchors are measured from centres of mass, and
// with no bodyB, anchorB is a point of the world. Motors are in N·m or N.
export function link(bodyA: Body, anchorA: Vec, bodyB: End, anchorB: Vec, fields: object): void {
  const [position, positionPrev] = [Vector.create(), Vector.create()];
  const world = {
    position,
    positionPrev,
    angle: 0,
    anglePrev: 0,
    inverseMass: 0,
    inverseInertia: 0,
  };
  const joint = { ...fields, anchorA, anchorB } as Link['joint'];
  const impulses = Array(MOST_ROWS).fill(0);
  links.push({ joint, a: bodyA, b: bodyB ?? world, impulses, drive: 1, travel: 0 });
}

// For drawing: the points that each of those joints runs through.
export function linkPaths(): Matter.Vector[][] {
  const pointOn = ({ position, angle }: Link['a'], [x, y]: Vec) =>
    Vector.add(position, Vector.rotate({ x, y }, angle));
  return links.map(({ joint, a, b }) => {
    const pulleys = joint.type === 'rope' ? joint.pulleys.map(([x, y]) => ({ x, y })) : [];
    return [pointOn(a, joint.anchorA), ...pulleys, pointOn(b, joint.anchorB)];
  });
}

export function prepareLinks(): void {
  links = links.filter(({ a, b }) => isPresent(a) && isPresent(b));
  links.forEach(beginSubstep);
}

// `code` is a KeyboardEvent.code.
export function key(code: string, down: boolean): void {
  if (down) heldKeys.add(code);
  else heldKeys.delete(code);
}

// A motor's keys are [forward, reverse]. With neither held, or both, it coasts.
export function driveMotors(): void {
  for (const one of links) {
    const keys = 'motor' in one.joint && one.joint.motor?.keys;
    if (keys) one.drive = keyedDrive(keys, [...heldKeys]);
  }
}

// px/s. Positive carries a rider on its top to the right.
export function makeConveyor(body: Body, speed: number): void {
  body.plugin.surfaceSpeed = speed;
}

function surfaceSpeedOf(body: Body): number {
  return body.plugin.surfaceSpeed ?? 0;
}

// Takes the place of Matter's passes over its contacts' velocities.
export function solveConveyors(): void {
  const milliseconds = 1000 / 60 / SUBSTEPS;
  const speedOf = ({ collision }: Matter.Pair) =>
    surfaceSpeedOf(collision.parentA) + surfaceSpeedOf(collision.parentB);
  const pairs: Matter.Pair[] = engine.pairs.list;
  const plain = pairs.filter((pair) => speedOf(pair) === 0);
  const belts = pairs.filter((pair) => speedOf(pair) !== 0 && !pair.isSensor);
  for (let pass = 0; pass < CONTACT_PASSES; pass++) {
    Matter.Resolver.solveVelocity(plain, milliseconds);
    for (const pair of belts) solveBelt(pair, speedOf(pair) * (milliseconds / 1000), milliseconds);
  }
  for (const body of engine.world.bodies) Body.updateVelocities(body);
}

// Takes the place of Matter's passes over its contacts' velocities.
export function solveLinks(): void {
  solveMachines(links, engine.pairs.list, surfaceSpeedOf, 1000 / 60 / SUBSTEPS);
  for (const body of engine.world.bodies) Body.updateVelocities(body);
}

// It goes by `travel` and back in each `period`, and turns at `spin` about `position`.
// `centre` goes from there to its centre of mass, before it is turned.
export function makePlatform(body: Body, motion: PlatformMotion, position: Vec, centre: Vec): void {
  const placed = { position, angle: body.angle, time: substepsTaken / (60 * SUBSTEPS) };
  body.deltaTime = 1000 / 60 / SUBSTEPS;
  platforms.push({ body, poseAt: (time) => platformAt(motion, placed, centre, time) });
}

export function movePlatforms(): void {
  const time = ++substepsTaken / (60 * SUBSTEPS);
  platforms = platforms.filter(({ body }) => isPresent(body));
  for (const { body, poseAt } of platforms) carryBody(body, poseAt(time));
}

// These two never touch each other, whatever their filters.
export function keepApart(bodyA: Body, bodyB: Body): void {
  (bodyA.plugin.apart ??= new Set()).add(bodyB);
  (bodyB.plugin.apart ??= new Set()).add(bodyA);
}

// Solid only to what meets its own top side.
export function makeOneWay(body: Body): void {
  body.plugin.oneWay = true;
}

// `normal` points to the other body. A top slopes by less than 60°. To land on it, a body must not
// be rising, and must have been no more than 2 px into it a substep ago.
function isOnTop(
  oneWay: Body,
  other: Body,
  normal: Matter.Vector,
  pair: Matter.Pair,
  isNew: boolean,
) {
  if (Vector.rotate(normal, -oneWay.angle).y >= -0.5) return false;
  if (!isNew && !pair.isSensor) return true;
  const relative = Vector.sub(Body.getVelocity(other), Body.getVelocity(oneWay));
  const rising = 60 * Vector.dot(relative, normal);
  const sunk = pair.collision.depth + (isNew ? rising / (60 * SUBSTEPS) : 0);
  return rising < 10 && sunk < 2;
}

// Matter leaves a sensor's pair unsolved, and sets that flag only when it makes the pair.
export function letPass(pair: Matter.Pair, passes: boolean): void {
  pair.isSensor = passes;
  if (!passes) return;
  for (const contact of pair.contacts) contact.normalImpulse = contact.tangentImpulse = 0;
}

export function partJointed({ pairs }: { pairs: Matter.Pair[] }): void {
  for (const pair of pairs) {
    const { parentA, parentB } = pair.collision;
    if (parentA.plugin.apart?.has(parentB)) letPass(pair, true);
  }
}

export function partOneWays(pairs: Matter.Pair[], isNew: boolean): void {
  for (const pair of pairs) {
    const { parentA: a, parentB: b, normal } = pair.collision;
    if (!(a.plugin.oneWay || b.plugin.oneWay) || a.plugin.apart?.has(b)) continue;
    const passesA = a.plugin.oneWay && !isOnTop(a, b, Vector.neg(normal), pair, isNew);
    const passesB = b.plugin.oneWay && !isOnTop(b, a, normal, pair, isNew);
    letPass(pair, Boolean(passesA || passesB));
  }
}
