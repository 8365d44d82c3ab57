import type { Fluid } from '../../scene/model/forces';
import type { Target } from './target';

/** A fluid, and the body that it fills. */
export type Region = readonly [fluid: Fluid, body: Target];

/** Boxes within boxes, so that a body pays nothing for the regions that are far from it. */
export class RegionTree {
  readonly #region: Region | undefined;
  readonly #halves: readonly RegionTree[] = [];
  #minX = 0;
  #minY = 0;
  #maxX = 0;
  #maxY = 0;

  /** It needs at least one region. */
  constructor(regions: readonly Region[]) {
    if (regions.length === 1) {
      this.#region = regions[0];
      return;
    }
    const spread = (axis: 'x' | 'y'): number => {
      const places = regions.map(([, { motion }]) => motion[axis]);
      return Math.max(...places) - Math.min(...places);
    };
    const axis = spread('x') > spread('y') ? 'x' : 'y';
    const sorted = regions.toSorted(([, a], [, b]) => a.motion[axis] - b.motion[axis]);
    const upper = sorted.splice(sorted.length >> 1);
    this.#halves = [new RegionTree(sorted), new RegionTree(upper)];
  }

  /** Fits the boxes to where the regions now are. */
  fit(): void {
    this.#minX = this.#minY = Infinity;
    this.#maxX = this.#maxY = -Infinity;
    for (const half of this.#halves) {
      half.fit();
      this.#include(half.#minX, half.#minY, 0);
      this.#include(half.#maxX, half.#maxY, 0);
    }
    if (!this.#region) return;
    const body = this.#region[1];
    body.turn();
    const { motion, figure, cos, sin } = body;
    this.#include(motion.x, motion.y, figure.discs[0] ?? 0);
    for (const ring of figure.rings) {
      for (const point of ring) {
        const x = motion.x + point[0] * cos - point[1] * sin;
        this.#include(x, motion.y + point[0] * sin + point[1] * cos, 0);
      }
    }
  }

  forEachNear(target: Target, visit: (target: Target, region: Region) => void): void {
    const { x, y } = target.motion;
    const { reach } = target;
    if (x + reach < this.#minX || x - reach > this.#maxX) return;
    if (y + reach < this.#minY || y - reach > this.#maxY) return;
    if (this.#region) visit(target, this.#region);
    else for (const half of this.#halves) half.forEachNear(target, visit);
  }

  #include(x: number, y: number, radius: number): void {
    this.#minX = Math.min(this.#minX, x - radius);
    this.#minY = Math.min(this.#minY, y - radius);
    this.#maxX = Math.max(this.#maxX, x + radius);
    this.#maxY = Math.max(this.#maxY, y + radius);
  }
}
