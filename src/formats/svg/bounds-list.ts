import { BoundsTree } from '../../geometry/bounds-tree';
import type { Bounds } from '../../geometry/types';

interface Entry<Item> extends Bounds {
  readonly item: Item;
  readonly order: number;
}

interface Run<Item> {
  readonly entries: Entry<Item>[];
  readonly tree: BoundsTree<Entry<Item>>;
}

/** Runs are merged only once there are this many of one size, since each merge builds a tree. */
const RUNS_OF_A_SIZE = 8;

/** A list that is searched by place while it changes. A tree cannot change, so it keeps several. */
export class BoundsList<Item extends { readonly bounds: Bounds }> {
  /** From longest to shortest. They still hold what has been deleted. */
  readonly #runs: Run<Item>[] = [];
  readonly #items = new Set<Item>();
  #added = 0;

  add(item: Item): void {
    this.#items.add(item);
    let entries = [{ ...item.bounds, item, order: this.#added++ }];
    for (let count = this.#added; count % RUNS_OF_A_SIZE === 0; count /= RUNS_OF_A_SIZE) {
      const merged = this.#runs.splice(1 - RUNS_OF_A_SIZE).flatMap((run) => run.entries);
      entries = [...merged, ...entries].filter((entry) => this.#items.has(entry.item));
    }
    this.#runs.push({ entries, tree: new BoundsTree(entries) });
  }

  delete(item: Item): void {
    this.#items.delete(item);
  }

  /** In the order in which they were added. */
  overlapping(bounds: Bounds): Item[] {
    const found: Entry<Item>[] = [];
    for (const { tree } of this.#runs) {
      tree.forEachOverlapping(bounds, (entry) => this.#items.has(entry.item) && found.push(entry));
    }
    return found.sort((a, b) => a.order - b.order).map(({ item }) => item);
  }
}
