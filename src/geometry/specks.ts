import { boundsOfPoints, boundsSize } from './bounds';
import { convexHull, hullWidth } from './hull';
import type { Region } from './regions';
import type { Ring } from './types';
import { vecLength } from './vec';

/** A speck has less area than `minArea`, or fits between parallel lines `minWidth` apart. */
export interface SpeckLimits {
  readonly minArea: number;
  readonly minWidth: number;
}

/** px² and px. Smaller or thinner bodies sink into floors, escape through walls or get launched. */
const BODY_LIMITS: SpeckLimits = { minArea: 20, minWidth: 2 };

/** A cut between two regions. */
export interface Border {
  readonly sides: readonly [Region, Region];
  readonly length: number;
}

/** Regions that stay together. */
interface Clump {
  area: number;
  /** Points whose hull is the clump's. Kept up only while it is a speck. */
  points: Ring;
  speck: boolean;
  /** The length of cut that it shares with each neighbour. */
  readonly shared: Map<Clump, number>;
  joined?: Clump;
}

export function isSpeck(area: number, points: Ring, { minArea, minWidth } = BODY_LIMITS): boolean {
  if (area < minArea) return true;
  // No strip of that width and of the shape's length could hold this much.
  if (area > minWidth * vecLength(boundsSize(boundsOfPoints(points)))) return false;
  return hullWidth(convexHull(points)) <= minWidth;
}

function share(a: Clump, b: Clump, length: number): void {
  if (a === b) return;
  const total = (a.shared.get(b) ?? 0) + length;
  a.shared.set(b, total);
  b.shared.set(a, total);
}

function joinClosestNeighbour(speck: Clump, limits?: SpeckLimits): void {
  const [host] = [...speck.shared].reduce((best, other) => (other[1] > best[1] ? other : best));
  for (const [neighbour, length] of speck.shared) {
    neighbour.shared.delete(speck);
    share(host, neighbour, length);
  }
  speck.joined = host;
  host.area += speck.area;
  if (host.speck) {
    host.points = convexHull([...host.points, ...speck.points]);
    host.speck = isSpeck(host.area, host.points, limits);
  }
}

/** The borders that are left once each speck, smallest first, has joined a neighbour. */
export function bordersWithoutSpecks<B extends Border>(
  regions: readonly Region[],
  borders: readonly B[],
  limits?: SpeckLimits,
): B[] {
  const clumps = new Map<Region, Clump>();
  for (const region of regions) {
    const { area, outline } = region;
    const speck = isSpeck(area, outline, limits);
    clumps.set(region, { area, points: outline, speck, shared: new Map() });
  }
  const clumpOf = (region: Region): Clump => {
    let clump = clumps.get(region)!;
    while (clump.joined) clump = clump.joined;
    return clump;
  };
  for (const { sides, length } of borders) share(clumpOf(sides[0]), clumpOf(sides[1]), length);

  // A speck that takes in another has not had its own turn yet, so one pass is enough.
  for (const clump of [...clumps.values()].sort((a, b) => a.area - b.area)) {
    if (clump.speck && clump.shared.size > 0) joinClosestNeighbour(clump, limits);
  }
  return borders.filter(({ sides }) => clumpOf(sides[0]) !== clumpOf(sides[1]));
}
