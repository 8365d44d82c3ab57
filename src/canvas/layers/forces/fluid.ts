import { shapeBounds } from '../../../geometry/shape';
import type { Vec } from '../../../geometry/types';
import { vecAdd, vecLength, vecRotate, vecScale } from '../../../geometry/vec';
import type { Fluid } from '../../../scene/model/forces';
import type { Body } from '../../../scene/model/types';
import { STEPS_PER_SECOND } from '../../../scene/model/units';
import { strokePath } from '../../painting/marks';
import { fillRule, traceLine, traceShape } from '../../painting/trace';
import type { Paint } from '../../types';

/** Reads as water on both themes. */
export const WATER = '#2f9be8';
/** CSS px. */
const STREAK = { spacing: 56, length: 16, barb: 5 };

/** Arrows that drift with the flow. The step places them, so they rewind. */
function drawFlow(paint: Paint, flow: Vec, region: Body, color: string): void {
  const { context, pixel, view, visible } = paint;
  const bounds = shapeBounds(region.shape, region);
  const spacing = STREAK.spacing * pixel;
  const drift = vecScale(flow, view.step / STEPS_PER_SECOND);
  const back = vecScale(flow, -pixel / vecLength(flow));
  const first = (least: number, moved: number): number =>
    moved + spacing * Math.floor((least - moved) / spacing);
  const [right, bottom] = [
    Math.min(bounds.maxX, visible.maxX),
    Math.min(bounds.maxY, visible.maxY),
  ];
  context.save();
  context.clip(fillRule(region.shape));
  context.beginPath();
  for (
    let x = first(Math.max(bounds.minX, visible.minX), drift[0]);
    x < right + spacing;
    x += spacing
  ) {
    for (
      let y = first(Math.max(bounds.minY, visible.minY), drift[1]);
      y < bottom + spacing;
      y += spacing
    ) {
      const barb = (turn: number): Vec =>
        vecAdd([x, y], vecScale(vecRotate(back, turn), STREAK.barb));
      traceLine(context, [vecAdd([x, y], vecScale(back, STREAK.length)), [x, y]]);
      traceLine(context, [barb(-0.6), [x, y], barb(0.6)]);
    }
  }
  strokePath(paint, `${color}b0`, 1.5);
  context.restore();
}

/** Over what is in it, which shows through. */
export function drawFluid(paint: Paint, { flow }: Fluid, region: Body): void {
  const { context } = paint;
  const color = region.color ?? WATER;
  context.beginPath();
  traceShape(context, region.shape, region);
  context.fillStyle = `${color}40`;
  context.fill(fillRule(region.shape));
  strokePath(paint, color, 1.5);
  if (vecLength(flow) > 0) drawFlow(paint, flow, region, color);
}
