import { NONE } from './pair-rows';

const HINT = { a: 0, b: 1, row: 2, stride: 3 } as const;

/**
 * The pair, and its row, that was last seen at each place in an engine's list of touches. These are
 * read in order, so they spare the cache misses of a hash table, which take three times as long.
 */
export class RowHints {
  /** No pair has the same slot twice, so zeros match none. */
  #hints = new Int32Array();

  /** The row that was noted for this pair at this place, or `NONE`. */
  rowAt(place: number, a: number, b: number): number {
    const hints = this.#hints;
    const at = place * HINT.stride;
    const isSame = at < hints.length && hints[at + HINT.a] === a && hints[at + HINT.b] === b;
    return isSame ? hints[at + HINT.row]! : NONE;
  }

  note(place: number, a: number, b: number, row: number): void {
    const at = place * HINT.stride;
    if (at >= this.#hints.length) {
      const grown = new Int32Array(2 * (at + HINT.stride));
      grown.set(this.#hints);
      this.#hints = grown;
    }
    this.#hints[at + HINT.a] = a;
    this.#hints[at + HINT.b] = b;
    this.#hints[at + HINT.row] = row;
  }
}
