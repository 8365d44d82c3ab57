import { boundsSize } from '../../geometry/bounds';
import { shapeBounds } from '../../geometry/shape';
import type { Pose, Shape } from '../../geometry/types';
import { PIXELS_PER_METRE } from '../../scene/model/units';
import { drawTagOver } from '../painting/marks';
import type { Paint } from '../types';

/** Without the unit, so that px/s gives m/s. */
export function metres(px: number): string {
  return (px / PIXELS_PER_METRE).toFixed(2);
}

export function degrees(angle: number): string {
  return `${Math.round((angle * 1800) / Math.PI) / 10}°`;
}

export function drawSize(paint: Paint, shape: Shape, pose: Pose, suffix = ''): void {
  const size = boundsSize(shapeBounds(shape)).map(metres).join(' × ');
  const text = shape.type === 'circle' ? `radius ${metres(shape.radius)}` : size;
  drawTagOver(paint, `${text} m${suffix}`, shapeBounds(shape, pose));
}
