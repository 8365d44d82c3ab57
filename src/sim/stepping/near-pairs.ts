import { shapeBounds } from '../../geometry/shape';
import type { Bounds } from '../../geometry/types';
import { colliderPose, type LiveCollider } from '../world/collider';
import type { World } from '../world/world';

interface Boxed extends Bounds {
  readonly collider: LiveCollider;
}

// A static collider is made anew whenever it is moved, so its box can be kept.
const staticBoxes = new WeakMap<LiveCollider, Boxed>();

function boxOf(world: World, collider: LiveCollider): Boxed {
  const carrier = world.bodies[collider.carrier]!;
  if (!collider.static) {
    const { x, y } = carrier.motion;
    const { reach } = collider;
    return { collider, minX: x - reach, minY: y - reach, maxX: x + reach, maxY: y + reach };
  }
  let box = staticBoxes.get(collider);
  if (!box) {
    const { minX, minY, maxX, maxY } = shapeBounds(collider.shape, colliderPose(collider, carrier));
    box = { collider, minX, minY, maxX, maxY };
    staticBoxes.set(collider, box);
  }
  return box;
}

/** Sweeps along x for the pairs that may overlap. Leaves out static pairs, and a body's own sensors. */
export function forEachNearPair(
  world: World,
  visit: (a: LiveCollider, b: LiveCollider) => void,
): void {
  const boxes: Boxed[] = [];
  for (const collider of world.colliders) if (collider) boxes.push(boxOf(world, collider));
  boxes.sort((a, b) => a.minX - b.minX);
  for (let first = 0; first < boxes.length; first++) {
    const { collider: a, minY, maxX, maxY } = boxes[first]!;
    for (let second = first + 1; second < boxes.length; second++) {
      const other = boxes[second]!;
      if (other.minX > maxX) break;
      if (other.minY > maxY || other.maxY < minY) continue;
      const b = other.collider;
      if (a.carrier !== b.carrier && !(a.static && b.static)) visit(a, b);
    }
  }
}
