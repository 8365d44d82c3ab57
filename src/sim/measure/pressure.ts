import { shapeBounds } from '../../geometry/shape';
import type { Pose, Shape, Vec } from '../../geometry/types';
import { vecLength, vecRotate } from '../../geometry/vec';
import { PIXELS_PER_METRE } from '../../scene/model/units';

/** N/m: a force in N, spread over how broad these shapes are across it. */
export function pressureOf(force: Vec, pressed: readonly { shape: Shape; pose: Pose }[]): number {
  const size = vecLength(force);
  if (size === 0 || Number.isNaN(size)) return size;
  // Turned so that the force lies along x.
  const turn = -Math.atan2(force[1], force[0]);
  const bounds = pressed.map(({ shape, pose: { position, angle } }) =>
    shapeBounds(shape, { position: vecRotate(position, turn), angle: angle + turn }),
  );
  const breadth =
    Math.max(...bounds.map(({ maxY }) => maxY)) - Math.min(...bounds.map(({ minY }) => minY));
  return breadth > 0 ? (size * PIXELS_PER_METRE) / breadth : NaN;
}
