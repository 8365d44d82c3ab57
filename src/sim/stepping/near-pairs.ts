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

// A static collider with no motion is made anew whenever it is moved, so its box can be kept.
const staticBoxes = new WeakMap<LiveCollider, Boxed>();

function boxOf(world: World, collider: LiveCollider): Boxed {
  const carrier = world.bodies[collider.carrier]!;
  if (!collider.static || carrier.body.motion) {
    const { x, y } = carrier.motion;
    const { reach } = collider;
    const left = x - reach;
    const box = { collider, left, minX: left, minY: y - reach, maxX: x + reach, maxY: y + reach };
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

/** Sweeps along x for the boxes that overlap. Leaves out static pairs, and a body's own sensors. */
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
      if (a.carrier !== b.carrier && !(a.static && b.static)) visit(a, b);
    }
  }
}

/** The pairs that may have met in the last substep. */
export function forEachNearPair(world: World, visit: PairVisitor): void {
  const boxes: Boxed[] = [];
  for (const collider of world.colliders) if (collider) boxes.push(boxOf(world, collider));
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
