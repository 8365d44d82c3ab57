import type { Segment, Vec } from '../../../geometry/types';
import { vecAdd, vecDistance, vecRotate, vecScale, vecSub } from '../../../geometry/vec';
import type { Attraction } from '../../../scene/model/forces';
import type { Body } from '../../../scene/model/types';
import { bodyCentre } from '../../../scene/view/placement';
import { strokePath } from '../../painting/marks';
import { traceLine, TURN } from '../../painting/trace';
import type { Paint } from '../../types';
import { pointAround } from '../joints';
import { ringRadius } from './ring';

const ARROWS = 8;

/** The lines of its arrows, each from the outside in. */
export function haloLines(body: Body, pixel: number): Segment[] {
  const [centre, radius] = [bodyCentre(body), ringRadius(body, pixel)];
  // Around a body that is small on screen they shrink too, and do not swamp it.
  const length = Math.min(14 * pixel, Math.max(6 * pixel, radius));
  const inner = radius + 4 * pixel;
  return Array.from({ length: ARROWS }, (_, index) => {
    const bearing = (TURN * (index + 0.5)) / ARROWS;
    return [pointAround(centre, bearing, inner + length), pointAround(centre, bearing, inner)];
  });
}

/** A halo of small arrows, which point inwards unless it repels. */
export function drawAttraction(
  paint: Paint,
  { strength }: Attraction,
  body: Body,
  color: string,
): void {
  const { context, pixel } = paint;
  const lines = haloLines(body, pixel);
  context.beginPath();
  for (const [outer, inner] of lines) {
    const [tail, tip] = strength < 0 ? [inner, outer] : [outer, inner];
    const barb = (turn: number): Vec =>
      vecAdd(tip, vecRotate(vecScale(vecSub(tail, tip), 0.43), turn));
    traceLine(context, [tail, tip]);
    if (strength !== 0) traceLine(context, [barb(-0.6), tip, barb(0.6)]);
  }
  strokePath(paint, color, Math.min(1.5, vecDistance(...lines[0]!) / pixel / 6));
}
