import { applyPalette, type Color, GIFEncoder, quantize } from 'gifenc';
import { rgb } from '../../canvas/painting/ink';
import type { Encoder } from './encoder';

/** Places in each frame's palette. The background is exact, or a moving body would leave a stain. */
const [UNCHANGED, BACKGROUND, FIRST_FREE] = [0, 1, 2];
const PALETTE_SIZE = 256;
/** The disposal method that leaves a frame in place under the next. */
const KEEP = 1;

/** Of pixels as RGBA words. Only those that differ from `before` get a colour. */
function indexFrame(
  pixels: Uint32Array,
  before: Uint32Array | undefined,
  background: Color,
): { indices: Uint8Array; palette: Color[] } {
  const [backgroundWord] = new Uint32Array(Uint8Array.of(...background, 255).buffer);
  const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
  const places: number[] = [];
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] === before?.[at]) continue;
    if (pixels[at] === backgroundWord) indices[at] = BACKGROUND;
    else places.push(at);
  }
  const rgba = new Uint8Array(Uint32Array.from(places, (at) => pixels[at]!).buffer);
  const colors = places.length > 0 ? quantize(rgba, PALETTE_SIZE - FIRST_FREE) : [];
  applyPalette(rgba, colors).forEach((index, at) => (indices[places[at]!] = FIRST_FREE + index));
  return { indices, palette: [background, background, ...colors] };
}

/** A GIF that loops. `background` is #rrggbb. */
export function createGifEncoder(
  canvas: HTMLCanvasElement,
  frameRate: number,
  background: string,
): Encoder {
  const { width, height } = canvas;
  const color = rgb(background);
  const gif = GIFEncoder();
  let before: Uint32Array | undefined;
  return {
    addFrame() {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, width, height);
      const pixels = new Uint32Array(data.buffer);
      const { indices, palette } = indexFrame(pixels, before, color);
      gif.writeFrame(indices, width, height, {
        palette,
        delay: 1000 / frameRate,
        transparent: before !== undefined,
        transparentIndex: UNCHANGED,
        dispose: KEEP,
      });
      before = pixels;
    },
    bytes: () => gif.bytesView().length,
    finish() {
      gif.finish();
      return { data: gif.bytesView(), extension: 'gif', type: 'image/gif' };
    },
  };
}
