import { gridStep } from '../input/snap';
import { strokePath } from '../painting/marks';
import { optionsStore } from '../state/options';
import type { Paint } from '../types';

export function drawSnapGrid(paint: Paint): void {
  if (!optionsStore.getState().snap) return;
  const { context, palette } = paint;
  const { minX, minY, maxX, maxY } = paint.visible;
  const fine = gridStep(paint);
  for (const [step, width] of [
    [fine, 0.5],
    [fine * 10, 1.25],
  ] as const) {
    context.beginPath();
    for (let x = Math.ceil(minX / step) * step; x < maxX; x += step) {
      context.moveTo(x, minY);
      context.lineTo(x, maxY);
    }
    for (let y = Math.ceil(minY / step) * step; y < maxY; y += step) {
      context.moveTo(minX, y);
      context.lineTo(maxX, y);
    }
    strokePath(paint, palette.grid, width);
  }
}
