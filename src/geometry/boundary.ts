import { memoize } from './memo';
import { polygonBoundary } from './polygon';
import { ringIsConvex } from './ring';
import { shapeIsPrimitive, shapePolygon } from './shape';
import { boundaryJoin, boundarySweep } from './sweep';
import type { Ring, Shape } from './types';

export function boundaryIsConvex(rings: readonly Ring[]): boolean {
  return rings.length === 1 && ringIsConvex(rings[0]!);
}

/**
 * A valid shape's rings, ready to be cut or divided: wound as by `polygonBoundary`, and holding
 * the very same point wherever they touch.
 */
export const shapeBoundary = memoize((shape: Shape): readonly Ring[] => {
  const polygon = shapePolygon(shape);
  if (shapeIsPrimitive(shape) && polygon.holes.length === 0) return [polygon.outline];
  const rings = polygonBoundary(polygon);
  return boundaryIsConvex(rings) ? rings : boundaryJoin(rings, boundarySweep(rings).touches);
});
