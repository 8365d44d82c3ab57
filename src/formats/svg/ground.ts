import { boundsCentre, boundsOfPoints, boundsOverlap } from '../../geometry/bounds';
import { polygonBoundary } from '../../geometry/polygon';
import { polygonsWithin, polygonsWithout } from '../../geometry/repair';
import { ringsAreTangled } from '../../geometry/tangle';
import type { Bounds, Polygon } from '../../geometry/types';
import { BoundsList } from './bounds-list';
import type { Budget } from './budget';
import { isSeam, pointCount, ringsJoined, type Region } from './regions';

interface Patch {
  readonly polygon: Polygon;
  readonly bounds: Bounds;
  /** False once joining it to its neighbours has proved useless. */
  readonly joins: boolean;
}

const DEEP_PILE = 8;

/** Polygons that may overlap, against which other shapes are clipped. */
export class Ground {
  readonly #budget: Budget;
  readonly #patches = new BoundsList<Patch>();

  constructor(budget: Budget, region: Region = []) {
    this.#budget = budget;
    this.add(region);
  }

  add(region: Region, joins = true): void {
    for (const polygon of region) {
      this.#patches.add({ polygon, bounds: boundsOfPoints(polygon.outline), joins });
    }
  }

  /** The parts of the region that lie on it. */
  within(region: Region): Region {
    const near = new Set(region.flatMap((polygon) => this.#near(polygon)));
    return near.size === 0 ? [] : polygonsWithin(region, [...near]);
  }

  /** The parts of the region that lie off it. */
  beyond(region: Region): Region {
    return region.flatMap((polygon) => {
      const near = this.#near(polygon);
      if (near.length === 0) return [polygon];
      return polygonsWithout([polygon], near).filter((left) => !isSeam(left));
    });
  }

  #near(polygon: Polygon): Region {
    const bounds = boundsOfPoints(polygon.outline);
    const patches = this.#patches.overlapping(bounds);
    const near = patches.map((patch) => patch.polygon);
    if (near.length > 0) this.#budget.spend('comparisons', pointCount([polygon, ...near]));
    const middle = boundsOfPoints([boundsCentre(bounds)]);
    this.#join(patches.filter((patch) => patch.joins && boundsOverlap(patch.bounds, middle)));
    return near;
  }

  /** A blend is hundreds of shapes on one spot, and each would be held against all the others. */
  #join(pile: readonly Patch[]): void {
    if (pile.length < DEEP_PILE) return;
    const apart = pile.map(({ polygon }) => polygon);
    const rings = apart.flatMap(polygonBoundary);
    const joined = ringsAreTangled(rings) ? apart : ringsJoined(rings);
    for (const patch of pile) this.#patches.delete(patch);
    this.add(joined, joined.length < pile.length / 2);
  }
}
