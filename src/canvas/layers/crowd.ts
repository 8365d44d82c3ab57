import type { Body } from '../../scene/model/types';
import { MOTION } from '../../scene/view/view';
import { sameInk, colliderInk } from '../painting/ink';
import type { Paint } from '../types';
import { StampSheet } from './stamps';

/** Kept between pictures, since they are as large as the canvas. */
let scratch: { readonly sheet: StampSheet; readonly canvas: OffscreenCanvas } | undefined;

function scratchFor({ width, height }: HTMLCanvasElement): NonNullable<typeof scratch> {
  if (scratch?.sheet.width !== width || scratch.sheet.height !== height) {
    scratch = { sheet: new StampSheet(width, height), canvas: new OffscreenCanvas(width, height) };
  }
  return scratch;
}

function layOver(context: CanvasRenderingContext2D, sheet: StampSheet, via: OffscreenCanvas): void {
  const { minX, minY, maxX, maxY } = sheet.used;
  if (maxX <= minX || maxY <= minY) return;
  const area = [minX, minY, maxX - minX, maxY - minY] as const;
  const image = new ImageData(new Uint8ClampedArray(sheet.pixels.buffer), sheet.width);
  // Put straight on the canvas, its clear pixels would wipe out what lies beneath.
  via.getContext('2d')!.putImageData(image, 0, 0, ...area);
  context.save();
  context.resetTransform();
  context.globalAlpha = 1;
  context.drawImage(via, ...area, ...area);
  context.restore();
}

/** Draws tiny balls and boxes, by their indices, over whatever is there. */
export function stampBodies(
  { context, view, palette }: Paint,
  indices: readonly number[],
  opacity?: (body: Body) => number,
): void {
  const { sheet, canvas } = scratchFor(context.canvas);
  const { a: scale, e: left, f: top } = context.getTransform();
  const { bodies, motions, settings } = view;
  let last: Body | undefined;
  sheet.clear();
  for (const index of indices) {
    const body = bodies[index]!;
    if (!sameInk(last, body)) {
      sheet.setColor(colliderInk(body, settings.filters, palette).color);
    }
    last = body;
    sheet.setOpacity(opacity?.(body) ?? 1);
    const { shape } = body;
    const at = index * MOTION.stride;
    const x = left + scale * motions[at + MOTION.x]!;
    const y = top + scale * motions[at + MOTION.y]!;
    const angle = motions[at + MOTION.angle]!;
    if (shape.type === 'circle') sheet.disc(x, y, scale * shape.radius);
    if (shape.type === 'box') {
      sheet.box(x, y, (scale * shape.width) / 2, (scale * shape.height) / 2, angle);
    }
  }
  layOver(context, sheet, canvas);
}
