import { boundsCentre, boundsOfPoints, boundsOverlap } from '../../geometry/bounds';
import { polygonBoundary } from '../../geometry/polygon';
import { polygonsWithin, polygonsWithout } from '../../geometry/repair';
import { ringsAreTangled } from '../../geometry/tangle';
import type { Bounds, Polygon } from '../../geometry/types';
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
  #patches: Patch[] = [];

  constructor(budget: Budget, region: Region = []) {
    this.#budget = budget;
    this.add(region);
  }

  add(region: Region, joins = true): void {
    for (const polygon of region) {
      this.#patches.push({ polygon, bounds: boundsOfPoints(polygon.outline), joins });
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
    const patches = this.#patches.filter((patch) => boundsOverlap(patch.bounds, bounds));
    const near = patches.map((patch) => patch.polygon);
    // Passing over a polygon costs far less than clipping by a point.
    const passed = this.#patches.length / 500;
    this.#budget.spend(
      'comparisons',
      passed + pointCount(near.length > 0 ? [polygon, ...near] : []),
    );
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
    const replaced = new Set(pile);
    this.#patches = this.#patches.filter((patch) => !replaced.has(patch));
    this.add(joined, joined.length < pile.length / 2);
  }
}
