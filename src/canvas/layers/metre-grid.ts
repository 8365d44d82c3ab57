import {
  fromScene,
  MATTER,
  type Unit,
  verticalUnit,
  withSymbol,
} from '../../scene/model/unit-systems';
import { PIXELS_PER_METRE } from '../../scene/model/units';
import { atScreenScale, strokePath } from '../painting/marks';
import { traceLine } from '../painting/trace';
import { unitsStore } from '../state/units';
import type { Paint } from '../types';

/** CSS px between lines. */
const LEAST_SPACING = 36;
/** CSS px that a number such as "−10000 px" needs. */
const PIXEL_NUMBER_WIDTH = 64;
/** Further apart than this, lines get finer ones between them. */
const SUBDIVIDED_SPACING = 120;
/** CSS px. The numbers for x run in the margin under a fitted scene. */
const AXIS_DROP = 16;

/** One metre, or 2, 5, 10 and so on when zoomed too far out for that. In scene px. */
function spacingFor(pixel: number): number {
  for (let decade = PIXELS_PER_METRE; ; decade *= 10) {
    const factor = [1, 2, 5].find((one) => one * decade >= LEAST_SPACING * pixel);
    if (factor) return factor * decade;
  }
}

function multiplesWithin(from: number, to: number, spacing: number): number[] {
  const first = Math.ceil(from / spacing);
  const length = Math.floor(to / spacing) - first + 1;
  return Array.from({ length }, (_, index) => (first + index) * spacing);
}

function drawLines(paint: Paint, spacing: number, opacity: number): void {
  const { context, palette } = paint;
  const { minX, minY, maxX, maxY } = paint.visible;
  context.beginPath();
  for (const x of multiplesWithin(minX, maxX, spacing))
    traceLine(context, [
      [x, minY],
      [x, maxY],
    ]);
  for (const y of multiplesWithin(minY, maxY, spacing))
    traceLine(context, [
      [minX, y],
      [maxX, y],
    ]);
  context.globalAlpha = opacity;
  strokePath(paint, palette.muted, 1);
  context.globalAlpha = 1;
}

/** They count from the scene's origin, as positions and plots do. They go over the bodies. */
export function drawMetreNumbers(paint: Paint): void {
  const { context, palette, pixel } = paint;
  const spacing = spacingFor(pixel);
  const { minX, minY, maxX, maxY } = paint.visible;
  const units = unitsStore.getState();
  const write = (length: number, unit: Unit, x: number, y: number): void =>
    atScreenScale(paint, [x, y], () => {
      context.textAlign = 'left';
      context.font = `11px ${palette.font}`;
      const text = withSymbol(String(fromScene(length, unit)), unit.symbol);
      context.strokeStyle = palette.background;
      context.lineWidth = 3;
      context.strokeText(text, 4, -8);
      context.fillText(text, 4, -8);
    });
  context.fillStyle = palette.muted;
  const clear = LEAST_SPACING * pixel;
  const axis = paint.clearBottom + AXIS_DROP * pixel;
  // Numbers in px are longer, and skip a line where they would run into each other.
  const crowded = units === MATTER && spacing < PIXEL_NUMBER_WIDTH * pixel;
  for (const x of multiplesWithin(minX + clear, maxX, crowded ? 2 * spacing : spacing))
    write(x, units.length, x, axis);
  const vertical = verticalUnit(units, units.length);
  for (const y of multiplesWithin(minY, maxY, spacing)) write(y, vertical, minX, y);
}

export function drawMetreGrid(paint: Paint): void {
  const spacing = spacingFor(paint.pixel);
  if (spacing >= SUBDIVIDED_SPACING * paint.pixel) drawLines(paint, spacing / 10, 0.07);
  drawLines(paint, spacing, 0.22);
}
