import { segmentShifted } from '../../../geometry/segment';
import type { Ring, Vec } from '../../../geometry/types';
import { vecAdd, vecPerp, vecScale, vecSub, vecUnit } from '../../../geometry/vec';
import { strokePath } from '../../painting/marks';
import { traceLine } from '../../painting/trace';
import type { Paint } from '../../types';

const FLASH_MS = 320;
/** CSS px that a flash spreads past each end of a straight cut. */
const SPREAD = 14;
/** CSS px, half of the streak's width where it is widest. */
const STREAK = { glow: 9, core: 3 };

export interface Flash {
  /** Where bodies and joints parted. */
  readonly lines: readonly Ring[];
  /** A straight stroke's ends. A swipe has its trail instead. */
  readonly stroke?: readonly [from: Vec, to: Vec];
}

export interface Flashes {
  add(flash: Flash): void;
  draw(paint: Paint): void;
}

/** A blade of light along the stroke, whose tail runs after its tip as `age` goes from 0 to 1. */
function drawStreak({ context, palette, pixel }: Paint, from: Vec, to: Vec, age: number): void {
  const along = vecSub(to, from);
  const left = 1 - age * age;
  const short = (share: number): Vec => vecSub(to, vecScale(along, share));
  const belly = short(0.3 * left);
  for (const [color, halfWidth, opacity] of [
    [palette.accent, STREAK.glow, 0.6],
    ['#ffffff', STREAK.core, 1],
  ] as const) {
    const across = vecScale(vecPerp(vecUnit(along)), halfWidth * pixel * (1 - age));
    context.beginPath();
    traceLine(context, [short(left), vecAdd(belly, across), to, vecSub(belly, across)]);
    context.globalAlpha = opacity * left;
    context.fillStyle = color;
    context.fill();
  }
}

function drawPartings(paint: Paint, lines: readonly Ring[], age: number): void {
  const { context, palette, pixel } = paint;
  const spread = SPREAD * pixel * Math.sqrt(age);
  context.beginPath();
  for (const line of lines) {
    traceLine(context, line.length > 2 ? line : segmentShifted(line[0]!, line[1]!, 0, spread));
  }
  context.globalAlpha = 0.55 * (1 - age);
  strokePath(paint, palette.accent, 9);
  context.globalAlpha = 1 - age * age;
  strokePath(paint, '#ffffff', 3);
}

/** A brief flash along each stroke that has cut something. Reduced motion has none. */
export function createFlashes(): Flashes {
  let flashes: (Flash & { readonly at: number })[] = [];
  return {
    add(flash) {
      flashes.push({ ...flash, at: performance.now() });
    },
    draw(paint) {
      const { context, now, reducedMotion } = paint;
      flashes = reducedMotion ? [] : flashes.filter(({ at }) => now - at < FLASH_MS);
      for (const { lines, stroke, at } of flashes) {
        const age = Math.max(0, now - at) / FLASH_MS;
        if (stroke) drawStreak(paint, ...stroke, age);
        drawPartings(paint, lines, age);
        paint.animate();
      }
      context.globalAlpha = 1;
    },
  };
}
