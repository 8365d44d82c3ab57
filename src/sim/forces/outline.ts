import type { Ring } from '../../geometry/types';

/** A ring that is worked on in place, as this is done for every floating body in every pass. */
export class Outline {
  /** x and y of each point in turn. It is only good up to `end`. */
  points: number[] = [];
  end = 0;
  #spare: number[] = [];

  /** Becomes the ring, turned by the angle with this cosine and sine, and then moved. */
  place(ring: Ring, cos: number, sin: number, x: number, y: number): void {
    const { points } = this;
    let end = 0;
    for (const point of ring) {
      points[end++] = x + point[0] * cos - point[1] * sin;
      points[end++] = y + point[0] * sin + point[1] * cos;
    }
    this.end = end;
  }

  copy({ points, end }: Outline): void {
    for (let at = 0; at < end; at++) this.points[at] = points[at]!;
    this.end = end;
  }

  /**
   * Keeps what has x · normalX + y · normalY ≤ limit. A concave ring may be left with edges that
   * lie on each other, which enclose nothing.
   */
  clip(normalX: number, normalY: number, limit: number): void {
    const { points, end } = this;
    if (end === 0) return;
    const kept = this.#spare;
    let count = 0;
    let lastX = points[end - 2]!;
    let lastY = points[end - 1]!;
    let lastOver = lastX * normalX + lastY * normalY - limit;
    for (let at = 0; at < end; at += 2) {
      const x = points[at]!;
      const y = points[at + 1]!;
      const over = x * normalX + y * normalY - limit;
      if (over > 0 !== lastOver > 0) {
        const share = lastOver / (lastOver - over);
        kept[count++] = lastX + (x - lastX) * share;
        kept[count++] = lastY + (y - lastY) * share;
      }
      if (over <= 0) {
        kept[count++] = x;
        kept[count++] = y;
      }
      lastX = x;
      lastY = y;
      lastOver = over;
    }
    this.#spare = points;
    this.points = kept;
    this.end = count;
  }

  /** Keeps what is no further than `half` from the origin along either axis. */
  clipToSquare(half: number): void {
    this.clip(1, 0, half);
    this.clip(-1, 0, half);
    this.clip(0, 1, half);
    this.clip(0, -1, half);
  }

  /** Keeps what is inside a convex, clockwise ring. */
  clipToConvex(ring: Ring): void {
    let from = ring[ring.length - 1]!;
    for (const to of ring) {
      const normalX = to[1] - from[1];
      const normalY = from[0] - to[0];
      this.clip(normalX, normalY, to[0] * normalX + to[1] * normalY);
      from = to;
    }
  }
}
