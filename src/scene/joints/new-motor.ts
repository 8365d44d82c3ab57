import { shapeProperties, shapeRadius } from '../../geometry/shape';
import { vecDistance, vecLength } from '../../geometry/vec';
import { bodyMass } from '../model/materials';
import { significant } from '../model/rounding';
import type { Joint } from '../model/types';
import { PIXELS_PER_METRE } from '../model/units';
import { viewBody, type View } from '../view/view';
import type { SlidingMotor, TurningMotor } from './motor';
import { looseBodiesTied } from './tied';

/** px/s of a wheel's rim, or of an arm's tip. */
const RIM_SPEED = 200;
/** rad/s. A tiny wheel would be a blur. */
const FASTEST = 10;
/** px/s */
const SLIDING_SPEED = 100;
/** px/s². Without gravity, a motor is as strong as it would be on Earth. */
const LEAST_GRAVITY = 1000;

function rounded(value: number): number {
  return significant(value, 2);
}

/** N, of all the loose bodies that joints tie to this joint: a whole car, or an arm and its load. */
function drivenWeight(view: View, { a, b }: Joint): number {
  const mass = looseBodiesTied(view, view.joints, [a, b]).reduce(
    (sum, body) => sum + bodyMass(body),
    0,
  );
  const gravity = Math.max(LEAST_GRAVITY, vecLength(view.settings.world.gravity));
  return ((mass || 1) * gravity) / PIXELS_PER_METRE;
}

/** Clockwise, and able to lift all that it drives at its rim or tip. */
export function newTurningMotor(view: View, pin: Joint): TurningMotor {
  const bTurns = pin.b !== undefined && viewBody(view, pin.a)!.static;
  const { shape } = viewBody(view, bTurns ? pin.b : pin.a)!;
  const anchor = bTurns ? pin.anchorB : pin.anchorA;
  const reach = vecDistance(anchor, shapeProperties(shape).centroid) + shapeRadius(shape);
  return {
    speed: rounded(Math.min(FASTEST, RIM_SPEED / reach)),
    maxTorque: rounded((drivenWeight(view, pin) * reach) / PIXELS_PER_METRE),
  };
}

/** Along the axis, and able to lift what it drives with twice as much on top. */
export function newSlidingMotor(view: View, slider: Joint): SlidingMotor {
  return { speed: SLIDING_SPEED, maxForce: rounded(3 * drivenWeight(view, slider)) };
}
