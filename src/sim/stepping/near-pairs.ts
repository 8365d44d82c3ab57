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

// A static collider is made anew whenever it is moved, so its box can be kept.
const staticBoxes = new WeakMap<LiveCollider, Boxed>();

function boxOf(world: World, collider: LiveCollider): Boxed {
  const carrier = world.bodies[collider.carrier]!;
  if (!collider.static) {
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

/** Sweeps along x for the pairs that may have met. Leaves out static pairs, and a body's own sensors. */
export function forEachNearPair(
  world: World,
  visit: (a: LiveCollider, b: LiveCollider) => void,
): void {
  const boxes: Boxed[] = [];
  for (const collider of world.colliders) if (collider) boxes.push(boxOf(world, collider));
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
