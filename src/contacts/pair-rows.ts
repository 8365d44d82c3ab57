/** Where each number lies in a row. A link holds the next row, or `NONE`. */
const ROW = {
  a: 0,
  b: 1,
  nextInBucket: 2,
  nextOfA: 3,
  nextOfB: 4,
  stride: 5,
} as const;

export const NONE = -1;

/**
 * Unordered pairs of two different slots, numbered in the order that they were added. It is a hash table in typed
 * arrays, which stays in the cache and is copied at once. The row of a removed pair is not used again.
 */
export class PairRows {
  /** The most rows. It is a power of two. */
  readonly capacity: number;
  /** The rows in use, removed ones included. */
  length: number;
  readonly #rows: Int32Array;
  readonly #buckets: Int32Array;
  /** By slot: the last row that has it. */
  readonly #lastOf: number[];
  readonly #shift: number;

  constructor(capacity: number, original?: PairRows) {
    this.capacity = capacity;
    this.length = original?.length ?? 0;
    this.#rows = original ? original.#rows.slice() : new Int32Array(capacity * ROW.stride);
    this.#buckets = original ? original.#buckets.slice() : new Int32Array(2 * capacity).fill(NONE);
    this.#lastOf = original ? original.#lastOf.slice() : [];
    this.#shift = Math.clz32(capacity);
  }

  /** Fibonacci hashing: the top bits of a product with 2³² over the golden ratio. */
  #bucketOf(a: number, b: number): number {
    return Math.imul(Math.imul(a, b) + ((a + b) << 12), 0x9e3779b1) >>> this.#shift;
  }

  slotA(row: number): number {
    return this.#rows[row * ROW.stride + ROW.a]!;
  }

  slotB(row: number): number {
    return this.#rows[row * ROW.stride + ROW.b]!;
  }

  /** A branch on the order of the two would be mispredicted half of the time. */
  #holds(row: number, a: number, b: number): boolean {
    const first = this.slotA(row);
    return first + this.slotB(row) === a + b && (+(first === a) | +(first === b)) !== 0;
  }

  /** The pair's row, or `NONE`. */
  find(a: number, b: number): number {
    let row = this.#buckets[this.#bucketOf(a, b)]!;
    while (row !== NONE && !this.#holds(row, a, b))
      row = this.#rows[row * ROW.stride + ROW.nextInBucket]!;
    return row;
  }

  add(a: number, b: number): number {
    const row = this.length++;
    const at = row * ROW.stride;
    const bucket = this.#bucketOf(a, b);
    const [rows, lastOf] = [this.#rows, this.#lastOf];
    while (lastOf.length <= Math.max(a, b)) lastOf.push(NONE);
    rows[at + ROW.a] = a;
    rows[at + ROW.b] = b;
    rows[at + ROW.nextInBucket] = this.#buckets[bucket]!;
    rows[at + ROW.nextOfA] = lastOf[a]!;
    rows[at + ROW.nextOfB] = lastOf[b]!;
    this.#buckets[bucket] = lastOf[a] = lastOf[b] = row;
    return row;
  }

  remove(row: number): void {
    const rows = this.#rows;
    const next = rows[row * ROW.stride + ROW.nextInBucket]!;
    const bucket = this.#bucketOf(this.slotA(row), this.slotB(row));
    let before = this.#buckets[bucket]!;
    if (before === row) this.#buckets[bucket] = next;
    else {
      const linkOf = (earlier: number): number => earlier * ROW.stride + ROW.nextInBucket;
      while (rows[linkOf(before)] !== row) before = rows[linkOf(before)]!;
      rows[linkOf(before)] = next;
    }
  }

  /** The latest row that has the slot, or `NONE`. Removed rows count. */
  lastOf(slot: number): number {
    return this.#lastOf[slot] ?? NONE;
  }

  /** The row before this one that has the slot, or `NONE`. */
  previousOf(slot: number, row: number): number {
    return this.#rows[row * ROW.stride + (this.slotA(row) === slot ? ROW.nextOfA : ROW.nextOfB)]!;
  }
}
