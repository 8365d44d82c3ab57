import { boundsOfPoints, boundsSize } from '../../geometry/bounds';
import { polygonArea, polygonBoundary } from '../../geometry/polygon';
import { fillPolygons, type Fill } from '../../geometry/repair';
import { shapePointCount } from '../../geometry/shape';
import type { Polygon, Ring } from '../../geometry/types';
import { vecLength } from '../../geometry/vec';
import { LIMITS } from '../../scene/model/limits';
import { countText } from '../../scene/schema/wording';
import { matrixApply, type Matrix } from './matrix';

/** Valid polygons, in px. */
export type Region = Polygon[];

export const TOO_FAR = `The SVG has a coordinate past the limit of ±${countText(LIMITS.extent)} px.`;

/** px */
const FARTHEST = 1e8;

/** px. Where two shapes share an edge, rounding can leave a strip this wide between them. */
const SEAM = 0.003;

export function pointCount(region: Region): number {
  return region.reduce((sum, p) => sum + shapePointCount({ type: 'polygon', ...p }), 0);
}

export function regionArea(region: Region): number {
  return region.reduce((sum, polygon) => sum + polygonArea(polygon), 0);
}

export function isSeam(polygon: Polygon): boolean {
  return polygonArea(polygon) < SEAM * vecLength(boundsSize(boundsOfPoints(polygon.outline)));
}

/** Refuses points that Clipper cannot hold. Those short of that may yet be cropped by the page. */
export function ringPlaced(ring: Ring, matrix: Matrix): Ring {
  const placed = ring.map((point) => matrixApply(matrix, point));
  if (!placed.every((point) => vecLength(point) <= FARTHEST)) throw new Error(TOO_FAR);
  return placed;
}

export function regionFilled(rings: readonly Ring[], matrix: Matrix, rule: Fill['rule']): Region {
  return fillPolygons({ rings: rings.map((ring) => ringPlaced(ring, matrix)), rule });
}

/** One polygon for each group of rings that overlap. */
export function ringsJoined(rings: readonly Ring[]): Region {
  return fillPolygons({ rings, rule: 'nonzero' }).map(({ outline, holes }) => ({
    outline,
    holes: holes.filter((hole) => !isSeam({ outline: hole, holes: [] })),
  }));
}

export function regionJoined(region: Region): Region {
  return ringsJoined(region.flatMap(polygonBoundary));
}
