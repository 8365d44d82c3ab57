import { BoundsTree } from '../../geometry/bounds-tree';
import { shapeBounds } from '../../geometry/shape';
import type { Bounds } from '../../geometry/types';
import { colliderPose, type LiveCollider } from './collider';
import { collidersOf, movedSlots } from './rest';
import type { World } from './world';

interface Entry extends Bounds {
  readonly collider: LiveCollider;
}

/** Around a collider as it lies. A moving one's box is that of all the ways that it could turn. */
function entryOf({ bodies }: World, collider: LiveCollider): Entry {
  const carrier = bodies[collider.carrier]!;
  if (collider.static) {
    const { minX, minY, maxX, maxY } = shapeBounds(collider.shape, colliderPose(collider, carrier));
    return { minX, minY, maxX, maxY, collider };
  }
  const [{ x, y }, { reach }] = [carrier.motion, collider];
  return { minX: x - reach, minY: y - reach, maxX: x + reach, maxY: y + reach, collider };
}

/** Finds the colliders near a place. It is a cache, so what it holds never changes a result. */
export class ColliderIndex {
  readonly #tree: BoundsTree<Entry>;
  /** The bodies that have moved or changed since it was made. Their entries do not count. */
  readonly #loose = new Set<number>();

  constructor(world: World) {
    const colliders = world.colliders.filter((collider) => collider !== undefined);
    this.#tree = new BoundsTree(colliders.map((collider) => entryOf(world, collider)));
    this.loosen(movedSlots(world));
  }

  get looseCount(): number {
    return this.#loose.size;
  }

  loosen(bodySlots: readonly number[]): void {
    for (const slot of bodySlots) this.#loose.add(slot);
  }

  /** The colliders that it has no place for. They may be anywhere. */
  loose(world: World): LiveCollider[] {
    return collidersOf(world, this.#loose);
  }

  /** Of the others. */
  forEachNear(bounds: Bounds, visit: (collider: LiveCollider) => void): void {
    this.#tree.forEachOverlapping(bounds, ({ collider }) => {
      if (!this.#loose.has(collider.carrier)) visit(collider);
    });
  }
}

/** So many bodies may have come to rest, besides a share of all, before the index is made again. */
const MOST_SETTLED = { count: 64, share: 1 / 32 };

export function colliderIndex(world: World): ColliderIndex {
  const { count, share } = MOST_SETTLED;
  const most = movedSlots(world).length + count + share * world.colliders.length;
  if (!world.index || world.index.looseCount > most) world.index = new ColliderIndex(world);
  return world.index;
}
