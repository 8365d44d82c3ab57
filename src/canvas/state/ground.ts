import type { Bounds } from '../../geometry/types';
import { isSame } from '../../scene/model/same';
import type { Body } from '../../scene/model/types';

/** What a new scene is offered: long enough to drive on, with its top at a height of 0. */
export const GROUND = {
  id: 'ground',
  label: 'ground',
  shape: { type: 'box', width: 20_000, height: 60 },
  position: [400, 30],
  static: true,
} as const satisfies Partial<Body>;

export function isGround({ id, shape }: Body): boolean {
  return id.startsWith(GROUND.id) && isSame(shape, GROUND.shape);
}

/** Its middle, with room to build on it. Beside the whole of it, everything else would be a speck. */
export function groundStage({ position: [x, y] }: Body): Bounds {
  return { minX: x - 400, minY: y - 570, maxX: x + 400, maxY: y + 30 };
}
