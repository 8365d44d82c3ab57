import { boundsOverlap } from '../../geometry/bounds';
import type { Bounds, Vec } from '../../geometry/types';
import type { Paint } from '../types';

/** CSS px. */
const HEIGHT = 20;
const GAP = 8;
const MARGIN = 4;
const CROSSHAIR_REACH = 20;

/**
 * Where a tag of that width goes, in CSS px from the scene point that it belongs to: above it, on
 * the canvas, and clear of the keyboard's crosshair.
 */
export function tagBox(
  { visible, pixel, crosshair }: Pick<Paint, 'visible' | 'pixel' | 'crosshair'>,
  at: Vec,
  width: number,
): Bounds {
  const fromPoint = (x: number, y: number): Vec => [(x - at[0]) / pixel, (y - at[1]) / pixel];
  const [left, top] = fromPoint(visible.minX, visible.minY);
  const [right] = fromPoint(visible.maxX, visible.maxY);
  const minX = Math.max(left + MARGIN, Math.min(-width / 2, right - MARGIN - width));
  const boxAt = (minY: number): Bounds => ({ minX, minY, maxX: minX + width, maxY: minY + HEIGHT });
  const usual = boxAt(Math.max(top + MARGIN, -HEIGHT - GAP));
  if (!crosshair) return usual;

  const [x, y] = fromPoint(...crosshair);
  const reach = CROSSHAIR_REACH;
  const arms = { minX: x - reach, minY: y - reach, maxX: x + reach, maxY: y + reach };
  if (!boundsOverlap(usual, arms)) return usual;
  const above = arms.minY - HEIGHT;
  return boxAt(above >= top + MARGIN ? above : arms.maxY);
}
