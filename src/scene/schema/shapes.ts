import { shapeBounds, shapePointCount } from '../../geometry/shape';
import type { Shape } from '../../geometry/types';
import { shapeProblem } from '../../geometry/validity';
import { templatePointCount } from '../edits/draft';
import { LIMITS } from '../model/limits';
import type { BodyTemplate } from '../model/types';
import { refusalUnder, type Path, type Refuse } from './refuse';
import { countText, tooManyText } from './wording';

function checkShape(shape: Shape, path: Path, refuse: Refuse): void {
  // A track has a limit of its own, and cannot be measured until it is known to be sound.
  const points = shape.type === 'track' ? 0 : shapePointCount(shape);
  if (points > LIMITS.shapePoints) {
    refuse(path, tooManyText(points, 'points in one shape', LIMITS.shapePoints));
  }
  const problem = shapeProblem(shape);
  if (problem !== null) refuse(path, problem);
  // Its pieces may be polygons, whose points must be in range.
  if (
    shape.type === 'compound' &&
    Object.values(shapeBounds(shape)).some((edge) => Math.abs(edge) > LIMITS.extent)
  ) {
    refuse(path, `its parts reach past the limit of ±${countText(LIMITS.extent)} px`);
  }
}

/** Of a body, or of a patch to one. */
export function checkShapes(
  { shape, sensors, static: isStatic }: Partial<Pick<BodyTemplate, 'shape' | 'sensors' | 'static'>>,
  refuse: Refuse,
): void {
  if (shape) checkShape(shape, ['shape'], refuse);
  if (shape?.type === 'track' && isStatic === false) refuse(['static'], 'a track is always static');
  sensors?.forEach((sensor, at) => {
    const path = ['sensors', at, 'shape'];
    if (sensor.shape.type === 'track') refuse(path, 'an attached sensor cannot be a track');
    checkShape(sensor.shape, path, refuse);
  });
}

/** Of the body that an emitter copies. */
export function checkEmittedShapes(body: BodyTemplate, refuse: Refuse): void {
  if (body.shape.type === 'track') refuse(['shape'], 'an emitter cannot make tracks');
  checkShapes(body, refuse);
}

/** Of a whole scene. What tracks and compounds add to the points is known only now, so they are counted again. */
export function checkSceneShapes(
  bodies: readonly BodyTemplate[],
  emitters: readonly { readonly body: BodyTemplate }[],
  refuse: Refuse,
): void {
  let points = 0;
  const count = (body: BodyTemplate): void => {
    points += templatePointCount(body);
    if (points <= LIMITS.scenePoints) return;
    refuse(
      [],
      `its tracks' curves and compounds' parts pass the limit of ${countText(LIMITS.scenePoints)} points in a scene`,
    );
  };
  bodies.forEach((body, at) => {
    checkShapes(body, refusalUnder(refuse, 'bodies', at));
    count(body);
  });
  emitters.forEach(({ body }, at) => {
    checkEmittedShapes(body, refusalUnder(refuse, 'emitters', at, 'body'));
    count(body);
  });
}
