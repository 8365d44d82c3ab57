import type { Vec } from '../../geometry/types';
import type { Ink } from '../painting/ink';

/** Device px between lines, for each CSS px of the screen's density. */
const SPACING = 8;

const patterns = new WeakMap<Ink, { readonly size: number; readonly pattern: CanvasPattern }>();

function drawTile(size: number, { color, wash }: Ink): OffscreenCanvas {
  const tile = new OffscreenCanvas(size, size);
  const context = tile.getContext('2d')!;
  // With the wash in the tile, a body takes one opaque fill in place of two.
  context.fillStyle = wash;
  context.fillRect(0, 0, size, size);
  // The neighbouring lines clip this tile's corners, and are needed for it to repeat cleanly.
  for (const shift of [-size, 0, size]) {
    context.moveTo(shift - 1, size + 1);
    context.lineTo(shift + size + 1, -1);
  }
  context.strokeStyle = `${color}99`;
  context.lineWidth = size / SPACING;
  context.stroke();
  return tile;
}

/**
 * The engineer's mark for what is fixed. It keeps its spacing, and stays sharp, at any zoom.
 * A body that moves gives its position as `origin`, and so takes its lines along.
 */
export function hatchPattern(
  context: CanvasRenderingContext2D,
  ink: Ink,
  origin: Vec = [0, 0],
): CanvasPattern {
  const size = Math.round(SPACING * Math.max(1, devicePixelRatio));
  let cached = patterns.get(ink);
  if (cached?.size !== size) {
    const pattern = context.createPattern(drawTile(size, ink), 'repeat')!;
    patterns.set(ink, (cached = { size, pattern }));
  }
  const { a: scale, e: x, f: y } = context.getTransform();
  const toWholePixel = (offset: number, from: number): number =>
    (Math.round(offset + from * scale) - offset) / scale;
  cached.pattern.setTransform({
    a: 1 / scale,
    d: 1 / scale,
    e: toWholePixel(x, origin[0]),
    f: toWholePixel(y, origin[1]),
  });
  return cached.pattern;
}
