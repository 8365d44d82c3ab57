import { boundsGrow } from '../../geometry/bounds';
import { shapeBounds } from '../../geometry/shape';
import type { Bounds } from '../../geometry/types';
import { colliderPose, type LiveCollider } from '../world/collider';
import { colliderIndex } from '../world/collider-index';
import { collidersOf, movedSlots } from '../world/rest';
import type { World } from '../world/world';

/** Around everywhere that a collider has been in the substep. */
interface Boxed extends Bounds {
  readonly collider: LiveCollider;
  /** The left edge where it ended. Pairs are logged in this order, which no path changes. */
  readonly left: number;
}

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

// A static collider with no motion is made anew whenever it is moved, so its box can be kept.
const staticBoxes = new WeakMap<LiveCollider, Boxed>();

function emptyBox(collider: LiveCollider): Writable<Boxed> {
  return { collider, left: NaN, minX: NaN, minY: NaN, maxX: NaN, maxY: NaN };
}

/** A moving collider's box is written over `spare`, if that is given. */
function boxOf(world: World, collider: LiveCollider, spare?: Writable<Boxed>): Boxed {
  const carrier = world.bodies[collider.carrier]!;
  if (!collider.static || carrier.body.motion) {
    const { x, y } = carrier.motion;
    const { reach } = collider;
    const box = spare ?? emptyBox(collider);
    box.collider = collider;
    box.left = box.minX = x - reach;
    box.minY = y - reach;
    box.maxX = x + reach;
    box.maxY = y + reach;
    for (const waypoint of world.engine.pathOf(carrier.slot)) {
      box.minX = Math.min(box.minX, waypoint.x - reach);
      box.minY = Math.min(box.minY, waypoint.y - reach);
      box.maxX = Math.max(box.maxX, waypoint.x + reach);
      box.maxY = Math.max(box.maxY, waypoint.y + reach);
    }
    return box;
  }
  let box = staticBoxes.get(collider);
  if (!box) {
    const { minX, minY, maxX, maxY } = shapeBounds(collider.shape, colliderPose(collider, carrier));
    box = { collider, left: minX, minX, minY, maxX, maxY };
    staticBoxes.set(collider, box);
  }
  return box;
}

type PairVisitor = (a: LiveCollider, b: LiveCollider) => void;

/** Leaves out static pairs, and a body's own sensors. */
function canMeet(a: LiveCollider, b: LiveCollider): boolean {
  return a.carrier !== b.carrier && !(a.static && b.static);
}

/** Sweeps along x for the boxes that overlap. */
function sweep(boxes: Boxed[], visit: PairVisitor): void {
  boxes.sort((a, b) => a.left - b.left);
  const longestTrail = boxes.reduce((most, { left, minX }) => Math.max(most, left - minX), 0);
  for (let first = 0; first < boxes.length; first++) {
    const { collider: a, minY, maxX, maxY } = boxes[first]!;
    for (let second = first + 1; second < boxes.length; second++) {
      const other = boxes[second]!;
      if (other.left - longestTrail > maxX) break;
      if (other.minX > maxX || other.minY > maxY || other.maxY < minY) continue;
      const b = other.collider;
      if (canMeet(a, b)) visit(a, b);
    }
  }
}

/** Where more than this share of the colliders has moved, an index of the others saves nothing. */
const BUSY_SHARE = 1 / 4;

function isBusy(world: World): boolean {
  return movedSlots(world).length > BUSY_SHARE * world.colliders.length;
}

function everyCollider({ colliders }: World): LiveCollider[] {
  return colliders.filter((collider) => collider !== undefined);
}

/** These, and at least the others that reach into any of the boxes. By slot, which decides ties in a sweep. */
function withNeighbours(
  world: World,
  colliders: readonly LiveCollider[],
  boxes: readonly Bounds[],
): LiveCollider[] {
  const found = new Set(colliders);
  if (boxes.length > 0) {
    const index = colliderIndex(world);
    const add = (collider: LiveCollider): unknown => found.add(collider);
    index.loose(world).forEach(add);
    for (const box of boxes) index.forEachNear(box, add);
  }
  return [...found].sort((a, b) => a.slot - b.slot);
}

/** The pairs that may have met in the last substep. Unless `all` are wanted, it may leave out those that rest. */
export function forEachNearPair(world: World, all: boolean, visit: PairVisitor): void {
  const boxesOf = (colliders: readonly LiveCollider[]): Boxed[] =>
    colliders.map((collider) => boxOf(world, collider));
  if (all || isBusy(world)) return sweep(boxesOf(everyCollider(world)), visit);
  const moved = collidersOf(world, movedSlots(world));
  sweep(boxesOf(withNeighbours(world, moved, boxesOf(moved))), visit);
}

/** With more sensors than this, sorting every box is quicker than holding each against them all. */
const FEW_SENSORS = 32;

/** For one sensor, a test that gives true if its pair with a solid body needs no visit. */
type Settler = (sensor: LiveCollider) => (solid: LiveCollider) => boolean;

/** The sensors, all that has moved, and what lies near a sensor that has. */
function sensedColliders(world: World): LiveCollider[] {
  const moved = collidersOf(world, movedSlots(world));
  const sensors = world.sensors.map((slot) => world.colliders[slot]!);
  const boxes = moved.filter(({ party }) => party.sensor).map((one) => boxOf(world, one));
  return withNeighbours(world, [...moved, ...sensors], boxes);
}

/** As `forEachNearPair`, and in its order, but it may leave out pairs that have no sensor or are settled. */
export function forEachSensedPair(world: World, settler: Settler, visit: PairVisitor): void {
  if (world.sensors.length > FEW_SENSORS) return forEachNearPair(world, false, visit);
  const sensors = world.sensors
    .map((slot) => world.colliders[slot]!)
    .map((collider) => ({ box: boxOf(world, collider), settles: settler(collider) }));
  const isOpen = ({ collider, minX, minY, maxX, maxY }: Boxed): boolean => {
    for (const { box, settles } of sensors) {
      if (box.minX > maxX || box.maxX < minX || box.minY > maxY || box.maxY < minY) continue;
      if (canMeet(box.collider, collider) && !settles(collider)) return true;
    }
    return false;
  };
  const boxes: Boxed[] = [];
  let spare: Writable<Boxed> | undefined;
  for (const collider of isBusy(world) ? world.colliders : sensedColliders(world)) {
    if (!collider) continue;
    spare ??= emptyBox(collider);
    const box = boxOf(world, collider, spare);
    if (!collider.party.sensor && !isOpen(box)) continue;
    boxes.push(box);
    spare = undefined;
  }
  sweep(boxes, visit);
}

/**
 * The pairs of solid bodies that may meet, if each goes no more than its range in px, and one that
 * rests no more than `restingRange`. It may leave out those that have neither body among the `slots`.
 */
export function forEachNearingPair(
  world: World,
  slots: readonly number[],
  rangeOf: (collider: LiveCollider) => number,
  restingRange: number,
  visit: PairVisitor,
): void {
  const reachOf = (collider: LiveCollider): Boxed => {
    const pose = colliderPose(collider, world.bodies[collider.slot]!);
    const bounds = boundsGrow(shapeBounds(collider.shape, pose), rangeOf(collider));
    const { minX, minY, maxX, maxY } = bounds;
    return { collider, left: minX, minX, minY, maxX, maxY };
  };
  const awake = world.engine.sleep?.awake() ?? world.machinery.movers;
  const own = slots.map((slot) => world.colliders[slot]!);
  const near = isBusy(world)
    ? everyCollider(world)
    : withNeighbours(
        world,
        [...own, ...collidersOf(world, awake)],
        own.map((collider) => boundsGrow(reachOf(collider), restingRange)),
      );
  sweep(near.filter(({ party }) => !party.sensor).map(reachOf), visit);
}
