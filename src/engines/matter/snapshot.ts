import Matter from 'matter-js';
import type { MatterWorldValues } from '../../scene/model/matter-values';
import type { EngineBody, EngineJoint, Motion } from '../engine';
import { addPair } from './pair';
import { MatterWorld, NO_SLOT, slotOf } from './world';

// Poses and velocities are not enough to continue a Matter world bit for bit: vertices gather
// rounding errors, and the solver starts from its last impulses. A snapshot holds every number
// that an update reads, which is a tenth of the size and of the time of a structuredClone.

export interface SavedWorld {
  readonly substeps: number;
  readonly values: MatterWorldValues | undefined;
  readonly bodies: readonly (readonly [slot: number, EngineBody])[];
  readonly joints: readonly (readonly [id: string, EngineJoint])[];
  /** Slots in the broad phase's order, which decides ties. Absent if that is about to be reset. */
  readonly sweepOrder?: Int32Array;
  /** For each pair of parts, what `pairIdentity` gives. */
  readonly pairs: Int32Array;
  readonly numbers: Float64Array;
}

/** Is given each number of the state in a fixed order, and returns the value that it should have. */
type Exchange = (value: number) => number;

const PAIR_STRIDE = 6;
const AT_REST: Motion = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0 };

function exchangeVector(vector: Matter.Vector, exchange: Exchange): void {
  vector.x = exchange(vector.x);
  vector.y = exchange(vector.y);
}

function exchangeBody(body: Matter.Body, exchange: Exchange): void {
  body.angle = exchange(body.angle);
  body.anglePrev = exchange(body.anglePrev);
  body.deltaTime = exchange(body.deltaTime);
  body.constraintImpulse.angle = exchange(body.constraintImpulse.angle);
  exchangeVector(body.constraintImpulse, exchange);
  exchangeVector(body.positionImpulse, exchange);
  exchangeVector(body.positionPrev, exchange);
  exchangeVector(body.velocity, exchange);
  for (const part of body.parts) {
    exchangeVector(part.position, exchange);
    exchangeVector(part.bounds.min, exchange);
    exchangeVector(part.bounds.max, exchange);
    for (const vertex of part.vertices) exchangeVector(vertex, exchange);
    for (const axis of part.axes!) exchangeVector(axis, exchange);
  }
}

function exchangeConstraint(constraint: Matter.Constraint, exchange: Exchange): void {
  exchangeVector(constraint.pointA, exchange);
  exchangeVector(constraint.pointB, exchange);
  constraint.angularStiffness = exchange(constraint.angularStiffness);
  constraint.angleA = exchange(constraint.angleA);
  if (constraint.bodyB) constraint.angleB = exchange(constraint.angleB);
}

function exchangePair({ collision, contacts }: Matter.Pair, exchange: Exchange): void {
  exchangeVector(collision.normal, exchange);
  collision.supportCount = exchange(collision.supportCount);
  for (const contact of contacts) {
    contact.normalImpulse = exchange(contact.normalImpulse);
    contact.tangentImpulse = exchange(contact.tangentImpulse);
  }
}

function exchangeWorld(world: MatterWorld, pairs: Matter.Pair[], exchange: Exchange): void {
  exchangeVector(world.engine.gravity, exchange);
  for (const { body } of world.bodies.values()) exchangeBody(body, exchange);
  for (const { constraint } of world.joints.values()) exchangeConstraint(constraint, exchange);
  for (const { impulses } of world.links.values()) {
    impulses.forEach((impulse, index) => (impulses[index] = exchange(impulse)));
  }
  for (const pair of pairs) exchangePair(pair, exchange);
}

/** The slot and place of each part, then each support's place among the two parts' vertices. */
function pairIdentity({ bodyA, bodyB, collision }: Matter.Pair): number[] {
  const vertexPlace = (vertex: Matter.Vertex | null): number => {
    if (!vertex) return -1;
    return vertex.body === bodyA ? vertex.index : bodyA.vertices.length + vertex.index;
  };
  return [
    slotOf(bodyA.parent),
    bodyA.parent.parts.indexOf(bodyA),
    slotOf(bodyB.parent),
    bodyB.parent.parts.indexOf(bodyB),
    ...(collision.supports as (Matter.Vertex | null)[]).map(vertexPlace),
  ];
}

function restorePair(world: MatterWorld, identity: Int32Array): void {
  const [slotA, placeA, slotB, placeB, ...supports] = identity;
  const partA = world.body(slotA!).parts[placeA!]!;
  const partB = world.body(slotB!).parts[placeB!]!;
  addPair(world, partA, partB, supports);
}

export function saveWorld(world: MatterWorld): SavedWorld {
  const pairs = world.pairs.filter(
    ({ collision }) =>
      slotOf(collision.parentA) !== NO_SLOT && slotOf(collision.parentB) !== NO_SLOT,
  );
  const numbers: number[] = [];
  exchangeWorld(world, pairs, (value) => {
    numbers.push(value);
    return value;
  });
  return {
    substeps: world.substeps,
    values: world.values,
    bodies: Array.from(world.bodies, ([slot, { definition }]) => [slot, definition]),
    joints: [
      ...Array.from(world.joints, ([id, { definition }]) => [id, definition] as const),
      ...Array.from(world.links, ([id, { joint }]) => [id, joint] as const),
    ],
    sweepOrder: world.modified ? undefined : Int32Array.from(world.engine.detector.bodies, slotOf),
    pairs: Int32Array.from(pairs.flatMap(pairIdentity)),
    numbers: Float64Array.from(numbers),
  };
}

export function restoreWorld(saved: SavedWorld): MatterWorld {
  const world = new MatterWorld(saved.substeps, saved.values);
  for (const [slot, definition] of saved.bodies) world.addBody(slot, definition, AT_REST);
  for (const [id, definition] of saved.joints) world.addJoint(id, definition);
  for (let at = 0; at < saved.pairs.length; at += PAIR_STRIDE) {
    restorePair(world, saved.pairs.subarray(at, at + PAIR_STRIDE));
  }
  let next = 0;
  exchangeWorld(world, world.pairs, () => saved.numbers[next++]!);
  if (saved.sweepOrder) {
    world.refreshLists();
    world.engine.detector.bodies = Array.from(saved.sweepOrder, (slot) => world.body(slot));
  }
  return world;
}

/** Counts each definition too, since its body may be gone from the live world. */
export function savedBytes({ bodies, joints, pairs, numbers }: SavedWorld): number {
  const bytesPerDefinition = 320;
  const definitions = bodies.length + joints.length + 1;
  return numbers.byteLength + pairs.byteLength + definitions * bytesPerDefinition;
}
