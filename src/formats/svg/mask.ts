import { colord } from 'colord';
import type { Vec } from '../../geometry/types';
import type { Budget } from './budget';
import type { Properties } from './cascade';
import { Ground } from './ground';
import { lengthOf } from './lengths';
import { keyword, type Paint } from './paint';
import type { Region } from './regions';
import type { Painted } from './shape';
import type { ViewBox } from './viewport';

/** Where something shows, and how strongly, from 0 to 1. */
export interface Window {
  readonly region: Region;
  readonly opacity: number;
}

const DEFAULT_BOX = new Map([
  ['x', '-10%'],
  ['y', '-10%'],
  ['width', '120%'],
  ['height', '120%'],
]);

/** Nothing shows outside it. Percentages are of `whole`. */
export function maskBox(own: Properties, whole: Vec): ViewBox {
  const length = (name: string): number =>
    lengthOf(own, name, whole) ?? lengthOf(DEFAULT_BOX, name, whole)!;
  return { corner: [length('x'), length('y')], size: [length('width'), length('height')] };
}

function luminance(color: string): number {
  const { r, g, b } = colord(color).toRgb();
  return (0.2125 * r + 0.7154 * g + 0.0721 * b) / 255;
}

/** A body is there or not, so a mask is open where it has at least half its greatest strength. */
export function maskWindow(content: readonly Painted[], own: Properties, budget: Budget): Window {
  const byAlpha = keyword(own, 'mask-type') === 'alpha';
  const strength = ({ color, opacity }: Paint): number =>
    opacity * (byAlpha ? 1 : luminance(color));
  const greatest = content.reduce((most, paint) => Math.max(most, strength(paint)), 0);
  const dark = new Ground(budget);
  const region = content.toReversed().flatMap((paint) => {
    if (greatest > 0 && strength(paint) >= greatest / 2) return dark.beyond(paint.polygons);
    if (!byAlpha && paint.opacity > 0.5) dark.add(paint.polygons);
    return [];
  });
  return { region, opacity: greatest };
}
