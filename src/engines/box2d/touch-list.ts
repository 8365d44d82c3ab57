import type { Impact } from '../../contacts/types';
import type { TouchVisitor } from '../engine';

/** A touching pair of shapes, in the scene's units. `a` and `b` name their bodies. */
export interface RawTouch {
  a: number;
  b: number;
  /** As a `TouchVisitor` is given it. */
  place: number;
  x: number;
  y: number;
  normalX: number;
  normalY: number;
  speed: number;
  /** kg·px/s on `b` in the last pass, along the normal and across it. Read only when asked for. */
  pressing: number;
  rubbing: number;
}

export function emptyTouch(): RawTouch {
  return {
    a: 0,
    b: 0,
    place: 0,
    x: 0,
    y: 0,
    normalX: 0,
    normalY: 0,
    speed: 0,
    pressing: 0,
    rubbing: 0,
  };
}

export function impactOf({ x, y, normalX, normalY, speed }: RawTouch): Impact {
  return { point: [x, y], normal: [normalX, normalY], speed };
}

/** The touches of some passes. Its records are used again, so filling it allocates nothing. */
export class TouchList {
  readonly #records: RawTouch[] = [];
  #length = 0;
  #visited = 0;

  clear(): void {
    this.#length = 0;
  }

  /** Gives the record to fill in. */
  append(): RawTouch {
    if (this.#length === this.#records.length) this.#records.push(emptyTouch());
    return this.#records[this.#length++]!;
  }

  records(): readonly RawTouch[] {
    return this.#records.slice(0, this.#length);
  }

  readonly #describe = (): Impact => impactOf(this.#records[this.#visited]!);

  forEach(visit: TouchVisitor): void {
    for (this.#visited = 0; this.#visited < this.#length; this.#visited++) {
      const { a, b, place } = this.#records[this.#visited]!;
      visit(a, b, this.#describe, place);
    }
  }
}
