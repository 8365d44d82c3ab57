import { boundsOverlap, boundsUnion } from './bounds';
import type { Bounds } from './types';

const LEAF_SIZE = 8;

/** Boxes within boxes, to find the few of many items that overlap something. It never changes. */
export class BoundsTree<Item extends Bounds> {
  readonly #bounds: Bounds;
  readonly #items: readonly Item[] = [];
  readonly #parts: readonly BoundsTree<Item>[] = [];

  /** It sorts the list that it is given. */
  constructor(items: Item[]) {
    const nothing = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
    const { minX, minY, maxX, maxY } = (this.#bounds = items.reduce<Bounds>(boundsUnion, nothing));
    if (items.length <= LEAF_SIZE) {
      this.#items = items;
      return;
    }
    if (maxX - minX > maxY - minY) items.sort((a, b) => a.minX + a.maxX - b.minX - b.maxX);
    else items.sort((a, b) => a.minY + a.maxY - b.minY - b.maxY);
    const size = Math.ceil(items.length / 4);
    this.#parts = [0, 1, 2, 3].map((at) => new BoundsTree(items.slice(at * size, (at + 1) * size)));
  }

  forEachOverlapping(bounds: Bounds, visit: (item: Item) => void): void {
    if (!boundsOverlap(this.#bounds, bounds)) return;
    for (const item of this.#items) if (boundsOverlap(item, bounds)) visit(item);
    for (const part of this.#parts) part.forEachOverlapping(bounds, visit);
  }
}
