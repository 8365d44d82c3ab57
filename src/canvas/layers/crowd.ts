import { shapeProperties } from '../../geometry/shape';
import type { Body } from '../../scene/model/types';
import { MOTION, type View } from '../../scene/view/view';
import { StampSheet } from './stamps';

/** The canvas's own px. From this radius on, a path is filled more quickly than a stamp is set. */
export const STAMP_RADIUS = 10;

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

/**
 * Draws tiny bodies, by their indices, over whatever is there. All but boxes become discs. The
 * context may be turned. `ink` readies the sheet for each body, and is told of the one before.
 */
export function stampBodies(
  context: CanvasRenderingContext2D,
  { bodies, motions }: View,
  indices: readonly number[],
  ink: (sheet: StampSheet, body: Body, last: Body | undefined) => void,
): void {
  if (indices.length === 0) return;
  const { sheet, canvas } = scratchFor(context.canvas);
  const { a, b, c, d, e, f } = context.getTransform();
  const [scale, turn] = [Math.hypot(a, b), Math.atan2(b, a)];
  let last: Body | undefined;
  sheet.clear();
  for (const index of indices) {
    const body = bodies[index]!;
    ink(sheet, body, last);
    last = body;
    const { shape } = body;
    const at = index * MOTION.stride;
    const primitive = shape.type === 'box' || shape.type === 'circle';
    const sceneX = motions[at + (primitive ? MOTION.x : MOTION.centreX)]!;
    const sceneY = motions[at + (primitive ? MOTION.y : MOTION.centreY)]!;
    const x = a * sceneX + c * sceneY + e;
    const y = b * sceneX + d * sceneY + f;
    if (shape.type === 'box') {
      const angle = turn + motions[at + MOTION.angle]!;
      sheet.box(x, y, (scale * shape.width) / 2, (scale * shape.height) / 2, angle);
    } else if (shape.type === 'circle') sheet.disc(x, y, scale * shape.radius);
    else sheet.disc(x, y, scale * Math.sqrt(shapeProperties(shape).area / Math.PI));
  }
  layOver(context, sheet, canvas);
}
