import { boundsGrow, boundsOfPoints, boundsSize, boundsUnion } from '../../../geometry/bounds';
import { memoize } from '../../../geometry/memo';
import { shapeBounds } from '../../../geometry/shape';
import type { Bounds } from '../../../geometry/types';
import type { Body } from '../../../scene/model/types';
import { bodiesNear, bodyRadii } from '../../../scene/view/near';
import { MOTION, viewPose, type View } from '../../../scene/view/view';
import { framedBounds } from '../../camera/framing';
import type { Opacity } from '../bodies';

/** In the canvas's own px. */
export const TILE = 16;
/** CSS px by which a body's edge, and a track's belt, may stick out of its shape. */
const OVERHANG = { edge: 3, belt: 10 };

/** Where the scene lies on a canvas, in the canvas's own px. */
export interface Projection {
  readonly width: number;
  readonly height: number;
  /** To a scene px. */
  readonly scale: number;
  /** Where the scene's origin is. */
  readonly left: number;
  readonly top: number;
  /** As in `Stage`. */
  readonly pixel: number;
}

/** What the bodies' picture is made from, besides the camera and the colours. */
export interface Subject {
  readonly view: View;
  readonly opacity?: Opacity;
}

/** A belt's marks move though its body does not. A flat list spares each frame a look into every body. */
const beltsOf = memoize((bodies: readonly Body[]) => bodies.map((body) => !!body.surfaceSpeed));

function samePose(old: Float64Array, from: number, now: Float64Array, to: number): boolean {
  return (
    old[from + MOTION.x] === now[to + MOTION.x] &&
    old[from + MOTION.y] === now[to + MOTION.y] &&
    old[from + MOTION.angle] === now[to + MOTION.angle]
  );
}

/** The tiles of a canvas in which two pictures of the bodies may differ. */
export class Damage {
  readonly #projection: Projection;
  readonly #columns: number;
  readonly #rows: number;
  readonly #tiles: Uint8Array;
  /** The first and last column and row of one body. It is reused, as it is found for thousands. */
  readonly #span = { minX: 0, minY: 0, maxX: 0, maxY: 0 };

  constructor(projection: Projection, before: Subject, after: Subject) {
    this.#projection = projection;
    this.#columns = Math.ceil(projection.width / TILE);
    this.#rows = Math.ceil(projection.height / TILE);
    this.#tiles = new Uint8Array(this.#columns * this.#rows);
    this.#compare(before, after);
  }

  /** Each run of damaged tiles in a row, in the canvas's own px. */
  areas(): Bounds[] {
    const areas: Bounds[] = [];
    for (let row = 0; row < this.#rows; row++) {
      const tiles = this.#tiles.subarray(row * this.#columns, (row + 1) * this.#columns);
      for (let from = tiles.indexOf(1), to = 0; from >= 0; from = tiles.indexOf(1, to)) {
        for (to = from; tiles[to];) to++;
        areas.push({
          minX: from * TILE,
          minY: row * TILE,
          maxX: to * TILE,
          maxY: (row + 1) * TILE,
        });
      }
    }
    return areas;
  }

  /** The bodies that lie in a damaged tile, back to front. */
  touching(view: View): number[] {
    const { scale, left, top, pixel } = this.#projection;
    const all = this.areas().reduce(boundsUnion, boundsOfPoints([]));
    const inScene = framedBounds(
      { origin: [(all.minX - left) / scale, (all.minY - top) / scale], scale },
      ...boundsSize(all),
    );
    const indices = bodiesNear(view, boundsGrow(inScene, OVERHANG.belt * pixel + 1 / scale));
    const radii = bodyRadii(view.bodies);
    return indices.filter((index) => {
      const { minX, minY, maxX, maxY } = this.#spanOf(view, index, radii[index]!);
      for (let row = minY; row <= maxY; row++) {
        for (let column = minX; column <= maxX; column++) {
          if (this.#tiles[row * this.#columns + column]) return true;
        }
      }
      return false;
    });
  }

  /** Walks both lists in step. A body that has changed places with another counts as new. */
  #compare({ view: old, opacity: oldOpacity }: Subject, { view, opacity }: Subject): void {
    const [oldRadii, radii] = [bodyRadii(old.bodies), bodyRadii(view.bodies)];
    const belts = beltsOf(view.bodies);
    let next = 0;
    const markOldUpTo = (end: number): void => {
      for (; next < end; next++) this.#mark(old, next, oldRadii[next]!);
    };
    for (let index = 0; index < view.bodies.length; index++) {
      const body = view.bodies[index]!;
      const was = old.bodies[next] === body ? next : (old.indexOf.get(body.id) ?? -1);
      const unchanged =
        was >= next &&
        old.bodies[was] === body &&
        samePose(old.motions, was * MOTION.stride, view.motions, index * MOTION.stride) &&
        (old.step === view.step || !belts[index]) &&
        (opacity === oldOpacity || (opacity?.(body) ?? 1) === (oldOpacity?.(body) ?? 1));
      if (unchanged) {
        markOldUpTo(was);
        next++;
      } else {
        if (was === next) markOldUpTo(was + 1);
        this.#mark(view, index, radii[index]!);
      }
    }
    markOldUpTo(old.bodies.length);
  }

  #mark(view: View, index: number, radius: number): void {
    const { minX, minY, maxX, maxY } = this.#spanOf(view, index, radius);
    for (let row = minY; row <= maxY; row++) {
      for (let column = minX; column <= maxX; column++)
        this.#tiles[row * this.#columns + column] = 1;
    }
  }

  #spanOf(view: View, index: number, radius: number): Bounds {
    const { scale, pixel } = this.#projection;
    const body = view.bodies[index]!;
    const margin = (body.surfaceSpeed ? OVERHANG.belt : OVERHANG.edge) * pixel + 1 / scale;
    // The circle around a long floor would take in far too much.
    if (radius * scale > 2 * TILE) {
      const bounds = boundsGrow(shapeBounds(body.shape, viewPose(view, index)), margin);
      return this.#spanning(bounds.minX, bounds.minY, bounds.maxX, bounds.maxY);
    }
    const x = view.motions[index * MOTION.stride + MOTION.centreX]!;
    const y = view.motions[index * MOTION.stride + MOTION.centreY]!;
    const reach = radius + margin;
    return this.#spanning(x - reach, y - reach, x + reach, y + reach);
  }

  #spanning(minX: number, minY: number, maxX: number, maxY: number): Bounds {
    const { scale, left, top } = this.#projection;
    const span = this.#span;
    span.minX = Math.max(0, Math.floor((left + minX * scale) / TILE));
    span.minY = Math.max(0, Math.floor((top + minY * scale) / TILE));
    span.maxX = Math.min(this.#columns - 1, Math.floor((left + maxX * scale) / TILE));
    span.maxY = Math.min(this.#rows - 1, Math.floor((top + maxY * scale) / TILE));
    return span;
  }
}
