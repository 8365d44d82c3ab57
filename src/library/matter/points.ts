import type { Bounds, Vec } from '../../geometry/types';
import type { LiveBody, Point } from './live';

export function toVec({ x, y }: Point): Vec {
  return [x, y];
}

export function toPoint([x, y]: Vec): Point {
  return { x, y };
}

/** Matter stretches them by the body's velocity, so they may be loose. */
export function bodyBounds({ bounds: { min, max } }: LiveBody): Bounds {
  return { minX: min.x, minY: min.y, maxX: max.x, maxY: max.y };
}
