import { attempt } from '../../../browser/notices';
import { grip } from '../../../editor/commands/play';
import { poseApply, poseUnapply } from '../../../geometry/pose';
import type { Body } from '../../../scene/model/types';
import { viewBody } from '../../../scene/view/view';
import { dashed, drawDot, drawHandle, drawLine } from '../../painting/marks';
import type { Pointer } from '../../types';
import type { Drag } from '../drag-tool';

/** Pulls a running body by the point that was pressed. It keeps its speed when let go. */
export function beginThrow(body: Body, start: Pointer): Drag {
  const anchor = poseUnapply(body, start.point);
  let target = start.point;
  // It takes hold on the first move, so that a click to select leaves nothing in the run.
  const hold = grip(start.editor, body.id, anchor);
  return {
    cursor: 'grabbing',
    move({ point }) {
      target = point;
      attempt(hold.drag(target));
    },
    drop: () => hold.release(),
    cancel: () => attempt(hold.cancel()),
    draw(paint) {
      const now = viewBody(paint.view, body.id);
      if (!now) return;
      const held = poseApply(now, anchor);
      dashed(paint, () => drawLine(paint, [held, target], paint.palette.accent, 2));
      drawDot(paint, held, 3.5, paint.palette.accent);
      drawHandle(paint, target);
    },
  };
}
