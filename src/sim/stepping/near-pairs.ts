import { boundsGrow } from '../../geometry/bounds';
import { shapeBounds } from '../../geometry/shape';
import type { Bounds } from '../../geometry/types';
import { colliderPose, type LiveCollider } from '../world/collider';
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

/** The pairs that may have met in the last substep. */
export function forEachNearPair(world: World, visit: PairVisitor): void {
  const boxes: Boxed[] = [];
  for (const collider of world.colliders) if (collider) boxes.push(boxOf(world, collider));
  sweep(boxes, visit);
}

/** With more sensors than this, sorting every box is quicker than holding each against them all. */
const FEW_SENSORS = 32;

/** For one sensor, a test that gives true if its pair with a solid body needs no visit. */
type Settler = (sensor: LiveCollider) => (solid: LiveCollider) => boolean;

/** As `forEachNearPair`, and in its order, but it may leave out pairs that have no sensor or are settled. */
export function forEachSensedPair(world: World, settler: Settler, visit: PairVisitor): void {
  if (world.sensorCount > FEW_SENSORS) return forEachNearPair(world, visit);
  const sensors = world.colliders
    .filter((collider): collider is LiveCollider => collider?.party.sensor === true)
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
  for (const collider of world.colliders) {
    if (!collider) continue;
    spare ??= emptyBox(collider);
    const box = boxOf(world, collider, spare);
    if (!collider.party.sensor && !isOpen(box)) continue;
    boxes.push(box);
    spare = undefined;
  }
  sweep(boxes, visit);
}

/** The pairs of solid bodies that may meet, if each goes no more than its range in px. */
export function forEachNearingPair(
  world: World,
  rangeOf: (collider: LiveCollider) => number,
  visit: PairVisitor,
): void {
  const boxes: Boxed[] = [];
  for (const collider of world.colliders) {
    if (!collider || collider.party.sensor) continue;
    const bounds = shapeBounds(
      collider.shape,
      colliderPose(collider, world.bodies[collider.slot]!),
    );
    const { minX, minY, maxX, maxY } = boundsGrow(bounds, rangeOf(collider));
    boxes.push({ collider, left: minX, minX, minY, maxX, maxY });
  }
  sweep(boxes, visit);
}
