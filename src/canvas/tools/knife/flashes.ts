import { segmentShifted } from '../../../geometry/segment';
import type { Ring } from '../../../geometry/types';
import { strokePath } from '../../painting/marks';
import { traceLine } from '../../painting/trace';
import type { Paint } from '../../types';

const FLASH_MS = 320;
/** CSS px that a flash spreads past each end of a straight cut. */
const SPREAD = 14;

export interface Flashes {
  add(lines: readonly Ring[]): void;
  draw(paint: Paint): void;
}

/** A brief glow along each fresh cut. */
export function createFlashes(): Flashes {
  let flashes: { readonly lines: readonly Ring[]; readonly at: number }[] = [];
  return {
    add(lines) {
      flashes.push({ lines, at: performance.now() });
    },
    draw(paint) {
      const { context, now, palette, pixel, reducedMotion } = paint;
      flashes = flashes.filter(({ at }) => now - at < FLASH_MS);
      for (const { lines, at } of flashes) {
        const age = Math.max(0, now - at) / FLASH_MS;
        const spread = reducedMotion ? 0 : SPREAD * pixel * Math.sqrt(age);
        context.beginPath();
        for (const line of lines) {
          traceLine(
            context,
            line.length > 2 ? line : segmentShifted(line[0]!, line[1]!, 0, spread),
          );
        }
        context.globalAlpha = 0.55 * (1 - age);
        strokePath(paint, palette.accent, 9);
        context.globalAlpha = 1 - age * age;
        strokePath(paint, '#ffffff', 3);
        paint.animate();
      }
      context.globalAlpha = 1;
    },
  };
}
