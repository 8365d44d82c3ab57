import type { Vec } from '../../geometry/types';
import { vecAdd, vecDistance, vecScale, vecSub } from '../../geometry/vec';
import { pointerReach } from '../input/pick';
import { snapDirection, snapPoint } from '../input/snap';
import { drawArrow, drawTag } from '../painting/marks';
import type { Paint, Pointer } from '../types';
import { velocityText } from './readouts';

/** An arrow reaches as far as its body would travel in this time. */
const ARROW_SECONDS = 0.25;

export function arrowTip(centre: Vec, velocity: Vec): Vec {
  return vecAdd(centre, vecScale(velocity, ARROW_SECONDS));
}

/** The velocity whose arrow ends at the pointer. Back on the centre, it is none. */
export function aimedVelocity(centre: Vec, pointer: Pointer): Vec {
  if (vecDistance(centre, pointer.point) <= pointerReach(pointer)) return [0, 0];
  const arrow = vecSub(pointer.point, centre);
  const snapped = pointer.shift
    ? snapDirection([0, 0], { ...pointer, point: arrow })
    : snapPoint(arrow, pointer);
  return vecScale(snapped, 1 / ARROW_SECONDS);
}

export function drawAim(paint: Paint, centre: Vec, velocity: Vec): void {
  const tip = arrowTip(centre, velocity);
  drawArrow(paint, centre, tip, paint.palette.accent);
  drawTag(paint, velocityText(velocity), tip);
}
