import { rgb } from '../painting/ink';

/**
 * A transparent sheet on which tiny discs and boxes are set pixel by pixel. A canvas takes about as
 * long to fill any small path, and for thousands of them this is twice as quick. Units are pixels.
 */
export class StampSheet {
  readonly width: number;
  readonly height: number;
  /** One for each pixel: 0xAABBGGRR, as the bytes R, G, B, A lie on a little-endian machine. */
  readonly pixels: Uint32Array<ArrayBuffer>;
  /** What has been stamped since the last `clear` lies within this. The maxima are exclusive. */
  readonly used = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  private color = 0;
  private alpha = 255;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint32Array(width * height);
    this.clear();
  }

  clear(): void {
    const { used, width, height } = this;
    this.pixels.fill(0, used.minY * width, used.maxY * width);
    Object.assign(used, { minX: width, minY: height, maxX: 0, maxY: 0 });
  }

  /** `hex` is #rrggbb. */
  setColor(hex: string): void {
    const [red, green, blue] = rgb(hex);
    this.color = red | (green << 8) | (blue << 16);
  }

  setOpacity(opacity: number): void {
    this.alpha = 255 * opacity;
  }

  disc(x: number, y: number, radius: number): void {
    const { pixels, width, color, alpha } = this;
    const edge = radius + 0.5;
    const [left, right] = this.columns(x, radius);
    const [top, bottom] = this.rows(y, radius);
    for (let row = top; row < bottom; row++) {
      const dy = row + 0.5 - y;
      for (let column = left; column < right; column++) {
        const dx = column + 0.5 - x;
        const cover = edge - Math.sqrt(dx * dx + dy * dy);
        if (cover > 0) put(pixels, row * width + column, color, cover < 1 ? alpha * cover : alpha);
      }
    }
  }

  box(x: number, y: number, halfWidth: number, halfHeight: number, angle: number): void {
    const { pixels, width, color, alpha } = this;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const [left, right] = this.columns(x, Math.abs(cos) * halfWidth + Math.abs(sin) * halfHeight);
    const [top, bottom] = this.rows(y, Math.abs(sin) * halfWidth + Math.abs(cos) * halfHeight);
    for (let row = top; row < bottom; row++) {
      const dy = row + 0.5 - y;
      for (let column = left; column < right; column++) {
        const dx = column + 0.5 - x;
        const across = halfWidth + 0.5 - Math.abs(dx * cos + dy * sin);
        const down = halfHeight + 0.5 - Math.abs(dy * cos - dx * sin);
        if (across <= 0 || down <= 0) continue;
        const cover = (across < 1 ? across : 1) * (down < 1 ? down : 1);
        put(pixels, row * width + column, color, alpha * cover);
      }
    }
  }

  private columns(x: number, reach: number): [number, number] {
    const from = Math.max(0, Math.floor(x - reach));
    const to = Math.min(this.width, Math.ceil(x + reach));
    this.used.minX = Math.min(this.used.minX, from);
    this.used.maxX = Math.max(this.used.maxX, to);
    return [from, to];
  }

  private rows(y: number, reach: number): [number, number] {
    const from = Math.max(0, Math.floor(y - reach));
    const to = Math.min(this.height, Math.ceil(y + reach));
    this.used.minY = Math.min(this.used.minY, from);
    this.used.maxY = Math.max(this.used.maxY, to);
    return [from, to];
  }
}

/** Where two stamps meet, the stronger has the pixel, which leaves a faint seam between them. */
function put(pixels: Uint32Array, at: number, color: number, alpha: number): void {
  const strength = alpha | 0;
  if (strength >= pixels[at]! >>> 24) pixels[at] = color | (strength << 24);
}
