import { attempt } from '../../../browser/notices';
import type { Gesture } from '../../../editor/commands/edit';
import { rollBack } from '../../../editor/history/undo';
import type { Vec } from '../../../geometry/types';
import { swipeAdvance, swipeStart } from '../../../scene/cutting/swipe';
import type { View } from '../../../scene/view/view';
import { drawDot } from '../../painting/marks';
import type { Pointer } from '../../types';
import type { Flashes } from './flashes';
import { strike, type Stroke } from './stroke';
import type { Trail } from './trail';

/** Cuts each body as the pointer leaves it. All of its cuts are one undo step. */
export function beginSwipeStroke(start: Pointer, flashes: Flashes, trail: Trail): Stroke {
  const gesture: Gesture = {};
  let swipe = swipeStart(start.view, start.point);
  trail.begin(start.point);

  function advance(view: View, point: Vec): void {
    const next = swipeAdvance(swipe, view, point);
    swipe = next.swipe;
    strike(start.editor, view, next, flashes, gesture);
  }

  function move({ view, point }: Pointer): void {
    trail.extend(point);
    advance(view, point);
  }

  return {
    move,
    finish: move,
    cancel: () => attempt(rollBack(start.editor, gesture)),
    draw(paint) {
      // Bodies move while the pointer rests, and a blade held still cuts what falls through it.
      if (paint.view !== swipe.view) advance(paint.view, swipe.point);
      drawDot(paint, swipe.point, 3.5, paint.palette.accent);
    },
  };
}
