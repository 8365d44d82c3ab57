import type { Tool } from '../../types';
import { createFlashes } from './flashes';
import { beginStraightStroke } from './straight-stroke';
import type { Stroke } from './stroke';
import { beginSwipeStroke } from './swipe-stroke';
import { createTrail } from './trail';

export function createKnifeTool(): Tool {
  const flashes = createFlashes();
  const trail = createTrail();
  let stroke: Stroke | null = null;

  return {
    cursor: 'crosshair',
    down(pointer) {
      stroke = pointer.view.settings.knife.swipe
        ? beginSwipeStroke(pointer, flashes, trail)
        : beginStraightStroke(pointer, flashes);
    },
    move: (pointer) => stroke?.move(pointer),
    up(pointer) {
      stroke?.finish(pointer);
      stroke = null;
    },
    cancel() {
      if (!stroke) return false;
      stroke.cancel?.();
      stroke = null;
      return true;
    },
    draw(paint) {
      stroke?.draw(paint);
      trail.draw(paint);
      flashes.draw(paint);
    },
  };
}
