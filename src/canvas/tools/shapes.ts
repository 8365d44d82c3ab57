import { isHoop } from '../../geometry/hoop';
import { snapPoint } from '../input/snap';
import { drawGhost } from '../layers/ghost';
import { addParts } from '../state/selection';
import type { Tool } from '../types';
import { createDragTool } from './drag-tool';
import { newTintedBody } from './new-body';
import { drawSize } from './readouts';
import { sketchAt, type Sketch } from './sketch';

/** The Box, Ball and Polygon tools. */
export function createShapeTool(toolName: string, currentSketch: () => Sketch): Tool {
  return createDragTool({
    begin(start) {
      const sketch = currentSketch();
      const from = snapPoint(start.point, start);
      const { shape, position } = sketchAt(sketch, from, start.pixel);
      const name = isHoop(shape) ? 'hoop' : toolName;
      let body = newTintedBody(start.view, name, shape, position);
      const add = (): Promise<void> =>
        addParts(start.editor, `new ${name}`, () => ({ bodies: [body] }));
      return {
        move(pointer) {
          body = { ...body, ...sketch(from, snapPoint(pointer.point, pointer), pointer) };
        },
        drop: add,
        click: add,
        draw(paint) {
          drawGhost(paint, { bodies: [body] });
          drawSize(paint, body.shape, body);
        },
      };
    },
  });
}
