import { angleNear } from '../../geometry/angle';
import type { Outline } from './outline';

/** Adds up signed areas, and their first moments about the origin. A negative radius is a hole's. */
export class AreaSum {
  area = 0;
  x = 0;
  y = 0;

  clear(): void {
    this.area = this.x = this.y = 0;
  }

  /** Moves all that has been added. */
  shift(x: number, y: number): void {
    this.x += this.area * x;
    this.y += this.area * y;
  }

  /** Turns it about the origin. */
  turn(cos: number, sin: number): void {
    const { x, y } = this;
    this.x = x * cos - y * sin;
    this.y = x * sin + y * cos;
  }

  addOutline({ points, end }: Outline): void {
    for (let from = end - 2, to = 0; to < end; from = to, to += 2) {
      this.#addTriangle(1, points[from]!, points[from + 1]!, points[to]!, points[to + 1]!);
    }
  }

  /** What an outline shares with a disc at the origin. Each edge adds its fan, cut off at the rim. */
  addOutlineInDisc({ points, end }: Outline, radius: number): void {
    for (let from = end - 2, to = 0; to < end; from = to, to += 2) {
      const x = points[from]!;
      const y = points[from + 1]!;
      const dx = points[to]! - x;
      const dy = points[to + 1]! - y;
      const square = dx * dx + dy * dy;
      if (square === 0) continue;
      const nearest = -(x * dx + y * dy) / square;
      const cross = x * dy - y * dx;
      const half = Math.sqrt(Math.max(0, radius * radius * square - cross * cross)) / square;
      // The shares of the edge between which it is inside the disc.
      const enter = Math.min(Math.max(nearest - half, 0), 1);
      const leave = Math.min(Math.max(nearest + half, 0), 1);
      const inX = x + dx * enter;
      const inY = y + dy * enter;
      const outX = x + dx * leave;
      const outY = y + dy * leave;
      if (enter > 0) this.#addSector(radius, x, y, inX, inY);
      this.#addTriangle(Math.sign(radius), inX, inY, outX, outY);
      if (leave < 1) this.#addSector(radius, outX, outY, x + dx, y + dy);
    }
  }

  /** What a disc at the origin shares with another at x, y. */
  addLens(radius: number, otherRadius: number, x: number, y: number): void {
    const own = Math.abs(radius);
    const other = Math.abs(otherRadius);
    const sign = Math.sign(radius * otherRadius);
    const distance = Math.sqrt(x * x + y * y);
    if (distance >= own + other) return;
    if (distance + own <= other) return this.#add(sign * Math.PI * own * own, 0, 0);
    if (distance + other <= own) return this.#add(sign * Math.PI * other * other, x, y);
    // Two segments on one chord. About their own discs' centres, their moments cancel.
    const along = (own * own + (distance - other) * (distance + other)) / (2 * distance);
    const across = Math.sqrt(Math.max(0, own * own - along * along));
    const rest = distance - along;
    this.#add(sign * (own * own * angleNear(along, across, 1) - along * across), 0, 0);
    this.#add(sign * (other * other * angleNear(rest, across, 1) - rest * across), x, y);
  }

  #add(area: number, centroidX: number, centroidY: number): void {
    this.area += area;
    this.x += area * centroidX;
    this.y += area * centroidY;
  }

  /** Its third corner is the origin. */
  #addTriangle(sign: number, ax: number, ay: number, bx: number, by: number): void {
    this.#add((sign * (ax * by - ay * bx)) / 2, (ax + bx) / 3, (ay + by) / 3);
  }

  /** Of the disc at the origin, between the directions of two points that are not inside it. */
  #addSector(radius: number, ax: number, ay: number, bx: number, by: number): void {
    const angle = angleNear(ax * bx + ay * by, ax * by - ay * bx, 0);
    const a = Math.sqrt(ax * ax + ay * ay);
    const b = Math.sqrt(bx * bx + by * by);
    const third = (radius * radius * radius) / 3;
    this.area += (radius * Math.abs(radius) * angle) / 2;
    this.x += third * (by / b - ay / a);
    this.y += third * (ax / a - bx / b);
  }
}
