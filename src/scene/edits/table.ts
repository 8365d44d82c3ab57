interface Row<T> {
  item: T;
  previous: Row<T> | null;
  next: Row<T> | null;
}

/** Items in order, by id. Any one is found, inserted or removed in constant time. */
export class Table<T extends { readonly id: string }> {
  private readonly rows = new Map<string, Row<T>>();
  private first: Row<T> | null = null;
  private last: Row<T> | null = null;
  private listed: readonly T[] | null;

  constructor(items: readonly T[]) {
    for (const item of items) this.put(item);
    this.listed = items;
  }

  get size(): number {
    return this.rows.size;
  }

  get(id: string): T | undefined {
    return this.rows.get(id)?.item;
  }

  has(id: string): boolean {
    return this.rows.has(id);
  }

  idAfter(id: string): string | undefined {
    return this.rows.get(id)?.next?.item.id;
  }

  /** Replaces the item of that id where it stands, or inserts it in front of `before`, or last. */
  put(item: T, before?: string): void {
    this.listed = null;
    const existing = this.rows.get(item.id);
    if (existing) {
      existing.item = item;
      return;
    }
    const next = (before === undefined ? null : this.rows.get(before)) ?? null;
    const row = { item, previous: next ? next.previous : this.last, next };
    this.link(row.previous, row);
    this.link(row, next);
    this.rows.set(item.id, row);
  }

  delete(id: string): void {
    const row = this.rows.get(id);
    if (!row) return;
    this.listed = null;
    this.link(row.previous, row.next);
    this.rows.delete(id);
  }

  /** The same array until something changes. */
  list(): readonly T[] {
    if (this.listed) return this.listed;
    const items: T[] = [];
    for (let row = this.first; row; row = row.next) items.push(row.item);
    this.listed = items;
    return items;
  }

  private link(previous: Row<T> | null, next: Row<T> | null): void {
    if (previous) previous.next = next;
    else this.first = next;
    if (next) next.previous = previous;
    else this.last = previous;
  }
}
