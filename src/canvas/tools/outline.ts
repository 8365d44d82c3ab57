import { notify } from '../../browser/notices';
import type { Editor } from '../../editor/editor';
import { colliderInk } from '../painting/ink';
import { dashed, drawLine } from '../painting/marks';
import { filterForNewThings } from '../state/canvas-state';
import { addParts } from '../state/selection';
import type { Paint, Tool } from '../types';
import { outlineBodies } from './outline-bodies';
import { createPenTool, simplified, type Drawing } from './pen';

/** CSS px. A hand wobbles by about this much. */
const WOBBLE = 1.5;

function add(editor: Editor, { points }: Drawing): Promise<void> {
  return addParts(editor, 'new shape', async (view) => {
    const { bodies, repaired } = await outlineBodies(view, points);
    if (repaired && bodies.length > 1) {
      notify('info', `The outline crossed itself, so its loops became ${bodies.length} bodies.`);
    }
    return { bodies };
  });
}

function draw(paint: Paint, { points }: Drawing): void {
  const { context, palette, view } = paint;
  drawLine(paint, points, palette.accent, 2);
  const ink = colliderInk({ filter: filterForNewThings(view) }, view.settings.filters, palette);
  context.fillStyle = `${ink.color}55`;
  context.fill();
  dashed(paint, () => drawLine(paint, [points.at(-1)!, points[0]!], palette.accent, 1));
}

/** The Draw tool. */
export function createOutlineTool(): Tool {
  return createPenTool({
    pointName: 'corner',
    fewest: 3,
    finishOn: 'first',
    fit: (stroke, pixel) => simplified(stroke, WOBBLE * pixel),
    add,
    draw,
  });
}
