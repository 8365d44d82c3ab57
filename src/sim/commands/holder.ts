import { shapeDistance } from '../../geometry/shape';
import type { Shape, Vec } from '../../geometry/types';
import type { Body } from '../../scene/model/types';

/** The shape that holds the point, or else the nearest. */
export function nearestIndex(shapes: readonly Shape[], point: Vec): number {
  const distances = shapes.map((shape) => shapeDistance(shape, point));
  return distances.indexOf(Math.min(...distances));
}

/** The id of the piece that an anchor goes with. */
export function holderOf(pieces: readonly Body[], anchor: Vec): string {
  const shapes = pieces.map(({ shape }) => shape);
  return pieces[nearestIndex(shapes, anchor)]!.id;
}
