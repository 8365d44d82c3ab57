import { polygonArea } from '../../geometry/polygon';
import { shapeProperties } from '../../geometry/shape';
import { isSpeck } from '../../geometry/specks';
import type { Polygon, Ring, Vec } from '../../geometry/types';
import { shapeProblem } from '../../geometry/validity';
import { LIMITS } from '../../scene/model/limits';
import type { Body } from '../../scene/model/types';
import type { View } from '../../scene/view/view';
import { newTintedBody } from './new-body';

/** The origin goes to the middle, so that the body's position reads as where it is. */
function centredBody(view: View, polygon: Polygon): Body {
  const { centroid } = shapeProperties({ type: 'polygon', ...polygon });
  const [x, y] = [Math.round(centroid[0]), Math.round(centroid[1])];
  const centred = (ring: Ring): Ring => ring.map((point): Vec => [point[0] - x, point[1] - y]);
  const [outline, holes] = [centred(polygon.outline), polygon.holes.map(centred)];
  return newTintedBody(view, 'shape', { type: 'polygon', outline, holes }, [x, y]);
}

/** One body for a simple outline, and one for each loop of an outline that crosses itself. */
export async function outlineBodies(
  view: View,
  outline: Ring,
): Promise<{ bodies: Body[]; repaired: boolean }> {
  if (outline.length > LIMITS.shapePoints) {
    throw new Error(`That outline passes the limit of ${LIMITS.shapePoints} points in one shape.`);
  }
  const repaired =
    outline.length >= 3 && shapeProblem({ type: 'polygon', outline, holes: [] }) !== null;
  const polygons = repaired
    ? (await import('../../geometry/repair')).outlineRepair(outline)
    : [{ outline, holes: [] }];
  const bodies = polygons
    .filter((polygon) => !isSpeck(polygonArea(polygon), polygon.outline))
    .map((polygon) => centredBody(view, polygon));
  if (bodies.length === 0) {
    throw new Error('That outline encloses too little to make a body. Draw around an area.');
  }
  return { bodies, repaired };
}
