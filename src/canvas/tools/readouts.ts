import { boundsSize } from '../../geometry/bounds';
import { shapeBounds } from '../../geometry/shape';
import type { Pose, Shape, Vec } from '../../geometry/types';
import { vecLength } from '../../geometry/vec';
import { fromScene, type UnitSystem, withSymbol } from '../../scene/model/unit-systems';
import { drawTagOver } from '../painting/marks';
import { unitsStore } from '../state/units';
import type { Paint } from '../types';

// Each takes the scene's units, and writes those of the screen.

/** To the nearest scene px. */
function lengthDigits(px: number): string {
  const { length } = unitsStore.getState();
  return fromScene(px, length).toFixed(Math.round(Math.log10(length.scale)));
}

export function lengthText(px: number): string {
  return withSymbol(lengthDigits(px), unitsStore.getState().length.symbol);
}

export function speedText(speed: number, { speed: unit }: UnitSystem): string {
  return withSymbol(fromScene(speed, unit).toFixed(2), unit.symbol);
}

export function angleText(angle: number): string {
  const unit = unitsStore.getState().angle;
  const rounded = Number(fromScene(angle, unit).toFixed(unit.symbol === '°' ? 1 : 3));
  return withSymbol(String(rounded), unit.symbol);
}

/** The angle to the horizontal. It has no sign, which could be mistaken for a body's clockwise one. */
export function slopeText([x, y]: Vec): string {
  return angleText(Math.atan2(Math.abs(y), Math.abs(x)));
}

export function directionText(vector: Vec): string {
  const slope = slopeText(vector);
  return slope === angleText(0) ? 'level' : `${slope} ${vector[1] < 0 ? 'up' : 'down'}`;
}

export function velocityText(velocity: Vec): string {
  const speed = vecLength(velocity);
  if (speed === 0) return 'At rest';
  return `${speedText(speed, unitsStore.getState())}, ${directionText(velocity)}`;
}

export function drawSize(paint: Paint, shape: Shape, pose: Pose, suffix = ''): void {
  const [width, height] = boundsSize(shapeBounds(shape));
  const text =
    shape.type === 'circle'
      ? `radius ${lengthText(shape.radius)}`
      : `${lengthDigits(width)} × ${lengthText(height)}`;
  drawTagOver(paint, text + suffix, shapeBounds(shape, pose));
}
