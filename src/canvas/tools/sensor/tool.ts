import { attempt } from '../../../browser/notices';
import type { Vec } from '../../../geometry/types';
import { drawCross, drawRing } from '../../painting/marks';
import { select } from '../../state/selection';
import type { Paint, Pointer, Tool } from '../../types';
import { createDragTool, type Drag } from '../drag-tool';
import { drawHandleBox, knobPoint } from '../handle-box';
import { beginOnHandle, beginShift, replaceSensor } from './change';
import { findSensor, sensorHandleBox, sensorUnder } from './mounted';
import { beginNew } from './new';

function drawRemover(paint: Paint, at: Vec): void {
  drawRing(paint, at, 8, paint.palette.danger);
  drawCross(paint, at, 3, paint.palette.danger);
}

/** Draws sensors, and moves, resizes or removes the attached one that was last touched. */
export function createSensorTool(): Tool {
  let active: string | null = null;
  const onHandle = (pointer: Pointer): Drag | undefined => {
    const mounted = findSensor(pointer.view, active);
    return mounted && beginOnHandle(mounted, pointer);
  };

  const tool = createDragTool({
    begin(pointer) {
      const handled = onHandle(pointer);
      if (handled) return handled;
      const mounted = sensorUnder(pointer);
      active = mounted?.sensor.id ?? null;
      if (!mounted) return beginNew(pointer, (id) => (active = id));
      select({ [mounted.owner.kind]: [mounted.owner.id] });
      return beginShift(mounted, pointer);
    },
    cursor: (hover) => onHandle(hover)?.cursor ?? (sensorUnder(hover) ? 'move' : 'crosshair'),
    drawIdle(paint) {
      const mounted = findSensor(paint.view, active);
      if (!mounted) return;
      const box = sensorHandleBox(mounted);
      drawHandleBox(paint, box);
      drawRemover(paint, knobPoint(box, paint.pixel));
    },
  });
  tool.remove = (editor) => {
    const mounted = findSensor(editor.live.getState().view, active);
    if (mounted) attempt(replaceSensor(editor, mounted, null));
    return mounted !== undefined;
  };
  return tool;
}
