/** Memory that several snapshots may keep alive together, and so is counted once. */
export interface Shared {
  /** An estimate from above. */
  readonly bytes: number;
}

export interface Page<Item> extends Shared {
  readonly items: readonly Item[];
}

const PAGE_LENGTH = 256;

/** Copies a list in pages. Where one holds the same items as in the `earlier` copy, it is that one. */
export function paginate<Item>(
  list: readonly (Item | undefined)[],
  bytesOf: (item: Item) => number,
  earlier: readonly Page<Item | undefined>[] = [],
): Page<Item | undefined>[] {
  return Array.from({ length: Math.ceil(list.length / PAGE_LENGTH) }, (_, index) => {
    // A gap in the list becomes an `undefined`, which keeps its place when pages are joined.
    const items = Array.from(list.slice(index * PAGE_LENGTH, (index + 1) * PAGE_LENGTH));
    const old = earlier[index];
    if (old?.items.length === items.length && old.items.every((item, at) => item === items[at]))
      return old;
    return { items, bytes: items.reduce((sum, item) => sum + (item ? bytesOf(item) : 0), 0) };
  });
}
