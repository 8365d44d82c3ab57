import { shapeIsPrimitive } from '../../geometry/shape';
import { bodyRadii } from '../../scene/view/near';
import { viewPose } from '../../scene/view/view';
import { outlineShape } from '../painting/marks';
import { fillRule, traceShape } from '../painting/trace';
import type { Paint } from '../types';
import { STAMP_RADIUS, stampBodies } from './crowd';

const OPACITY = 0.75;
/** The canvas's own px. Under this radius, any shape passes for a disc. */
const SPECK_RADIUS = 4;
/** CSS px. */
const OUTLINE = { fromRadius: 24, width: 2 };

/**
 * Marks more bodies than could each be outlined in a frame: the small ones are tinted instead.
 * The context may be shifted, turned and evenly scaled.
 */
export function drawSilhouettes(paint: Paint, indices: readonly number[], color: string): void {
  const { context, view, pixel } = paint;
  const { a, b } = context.getTransform();
  const scale = Math.hypot(a, b);
  const radii = bodyRadii(view.bodies);
  const tiny: number[] = [];
  context.fillStyle = color;
  context.globalAlpha = OPACITY;
  for (const index of indices) {
    const { shape } = view.bodies[index]!;
    const radius = radii[index]!;
    if (shape.type === 'track' || radius >= OUTLINE.fromRadius * pixel) {
      outlineShape(paint, shape, viewPose(view, index), color, OUTLINE.width);
    } else if (radius * scale < (shapeIsPrimitive(shape) ? STAMP_RADIUS : SPECK_RADIUS)) {
      tiny.push(index);
    } else {
      context.beginPath();
      traceShape(context, shape, viewPose(view, index));
      context.fill(fillRule(shape));
    }
  }
  context.globalAlpha = 1;
  stampBodies(context, view, tiny, (sheet, _body, last) => {
    if (last) return;
    sheet.setColor(color);
    sheet.setOpacity(OPACITY);
  });
}
