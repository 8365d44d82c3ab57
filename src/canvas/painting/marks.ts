import type { Bounds, Pose, Shape, Vec } from '../../geometry/types';
import { vecAdd, vecDistance, vecRotate, vecScale, vecSub } from '../../geometry/vec';
import type { Paint } from '../types';
import { tagBox } from './tag-box';
import { traceLine, traceShape, TURN } from './trace';

// Marks keep their size on screen at any zoom, so their sizes are in CSS px.

const LONGEST_TAG = 56;

export function drawLine(paint: Paint, points: readonly Vec[], color: string, width: number): void {
  paint.context.beginPath();
  traceLine(paint.context, points);
  strokePath(paint, color, width);
}

export function outlineShape(
  paint: Paint,
  shape: Shape,
  pose: Pose,
  color: string,
  width: number,
): void {
  paint.context.beginPath();
  traceShape(paint.context, shape, pose);
  strokePath(paint, color, width);
}

export function strokePath({ context, pixel }: Paint, color: string, width: number): void {
  context.strokeStyle = color;
  context.lineWidth = width * pixel;
  context.stroke();
}

/** Whatever `draw` strokes comes out dashed. */
export function dashed({ context, pixel }: Paint, draw: () => void): void {
  context.setLineDash([5 * pixel, 5 * pixel]);
  draw();
  context.setLineDash([]);
}

/** Begins a path that is a circle. */
export function traceDot({ context, pixel }: Paint, at: Vec, radius: number): void {
  context.beginPath();
  context.arc(...at, radius * pixel, 0, TURN);
}

export function drawDot(paint: Paint, at: Vec, radius: number, color: string): void {
  traceDot(paint, at, radius);
  paint.context.fillStyle = color;
  paint.context.fill();
}

export function drawRing(paint: Paint, at: Vec, radius: number, color: string): void {
  drawDot(paint, at, radius, paint.palette.background);
  strokePath(paint, color, 1.5);
}

export function drawCross(paint: Paint, [x, y]: Vec, arm: number, color: string): void {
  const across = arm * paint.pixel;
  for (const down of [across, -across]) {
    drawLine(
      paint,
      [
        [x - across, y - down],
        [x + across, y + down],
      ],
      color,
      1.5,
    );
  }
}

/** Something that can be dragged. */
export function drawHandle(paint: Paint, at: Vec): void {
  paint.handles.push(at);
  drawRing(paint, at, 4.5, paint.palette.accent);
}

export function drawArrow(paint: Paint, from: Vec, to: Vec, color: string): void {
  const length = vecDistance(from, to);
  if (length < paint.pixel) return;
  const barb = vecScale(vecSub(from, to), Math.min(9 * paint.pixel, length / 2) / length);
  paint.context.beginPath();
  traceLine(paint.context, [from, to]);
  traceLine(paint.context, [
    vecAdd(to, vecRotate(barb, 0.5)),
    to,
    vecAdd(to, vecRotate(barb, -0.5)),
  ]);
  strokePath(paint, color, 2);
}

/** Lets `draw` work in CSS px around a scene point, with centred text in the theme's font. */
export function atScreenScale(paint: Paint, at: Vec, draw: () => void): void {
  const { context, pixel, palette } = paint;
  context.save();
  context.translate(...at);
  context.scale(pixel, pixel);
  context.font = `500 12px ${palette.font}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  draw();
  context.restore();
}

/** A chip of text above a point, kept on the canvas. */
export function drawTag(paint: Paint, text: string, at: Vec): void {
  const { context, palette } = paint;
  const shown = text.length > LONGEST_TAG ? `${text.slice(0, LONGEST_TAG - 1)}…` : text;
  atScreenScale(paint, at, () => {
    const width = context.measureText(shown).width + 14;
    const { minX, minY, maxY } = tagBox(paint, at, width);
    context.beginPath();
    context.roundRect(minX, minY, width, maxY - minY, 6);
    context.fillStyle = palette.text;
    context.fill();
    context.fillStyle = palette.background;
    context.fillText(shown, minX + width / 2, (minY + maxY) / 2 + 0.5);
  });
}

export function drawTagOver(paint: Paint, text: string, { minX, minY, maxX }: Bounds): void {
  drawTag(paint, text, [(minX + maxX) / 2, minY]);
}
