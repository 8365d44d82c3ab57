import { shapePointCount } from '../../geometry/shape';
import type { Shape } from '../../geometry/types';
import { shapeProblem } from '../../geometry/validity';
import { LIMITS } from '../model/limits';
import type { BodyTemplate } from '../model/types';
import type { Path, Refuse } from './read';
import { tooManyText } from './wording';

function checkShape(shape: Shape, path: Path, refuse: Refuse): void {
  const points = shapePointCount(shape);
  if (points > LIMITS.shapePoints) {
    refuse(path, tooManyText(points, 'points in one shape', LIMITS.shapePoints));
  }
  const problem = shapeProblem(shape);
  if (problem !== null) refuse(path, problem);
}

/** Of a body, or of a patch to one. */
export function checkShapes(
  { shape, sensors }: Partial<Pick<BodyTemplate, 'shape' | 'sensors'>>,
  refuse: Refuse,
): void {
  if (shape) checkShape(shape, ['shape'], refuse);
  sensors?.forEach((sensor, at) => checkShape(sensor.shape, ['sensors', at, 'shape'], refuse));
}
