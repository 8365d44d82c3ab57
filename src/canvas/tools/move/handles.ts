import { vecDistance } from '../../../geometry/vec';
import { partsBounds, partsCount, viewParts } from '../../../scene/arranging/parts';
import type { Joint } from '../../../scene/model/types';
import { jointEnds } from '../../../scene/view/placement';
import { pointerReach } from '../../input/pick';
import { drawDot, drawHandle, drawRing } from '../../painting/marks';
import { currentSelection } from '../../state/selection';
import type { Paint, Pointer, Stage } from '../../types';
import type { Drag } from '../drag-tool';
import {
  drawHandleBox,
  isOnHandle,
  knobPoint,
  shapeHandleBox,
  sideUnder,
  type HandleBox,
} from '../handle-box';
import { beginAnchorDrag } from './anchors';
import { beginResize, beginRotate, onlyShape } from './transforms';

/** What the selection offers to drag. Bodies that are running offer nothing: they are for throwing. */
function selectionHandles({ view, playing }: Stage): { box?: HandleBox; joint?: Joint } {
  const selection = currentSelection();
  const parts = viewParts(view, selection);
  if (partsCount(parts) === 1 && parts.joints[0]) return { joint: parts.joints[0] };
  if (playing && parts.bodies.some((body) => !body.static)) return {};
  if (parts.bodies.length + parts.emitters.length === 0) return {};
  const only = parts.joints.length === 0 && onlyShape(parts);
  if (only) return { box: shapeHandleBox(only.shape, only) };
  return {
    box: { pose: { position: [0, 0], angle: 0 }, bounds: partsBounds(parts)!, even: true },
  };
}

/** The drag that a press here would begin, if it is on a handle. */
export function handleDrag(pointer: Pointer): Drag | undefined {
  const { view, point, pixel } = pointer;
  const { box, joint } = selectionHandles(pointer);
  if (joint) {
    const [toA, toB] = jointEnds(view, joint).map((end) => vecDistance(end, point)) as [
      number,
      number,
    ];
    const near = Math.min(toA, toB) <= 1.8 * pointerReach(pointer);
    return near ? beginAnchorDrag(pointer.editor, joint, toA < toB ? 0 : 1) : undefined;
  }
  if (!box) return undefined;
  const side = sideUnder(box, pointer);
  const onKnob = isOnHandle(box, knobPoint(box, pixel), pointer);
  if (onKnob && (!side || vecDistance(knobPoint(box, pixel), point) < 11 * pixel)) {
    return beginRotate(currentSelection(), box, pointer);
  }
  return side && beginResize(currentSelection(), box, side, pointer);
}

export function drawHandles(paint: Paint): void {
  const { view, palette, pixel } = paint;
  const { box, joint } = selectionHandles(paint);
  if (joint) for (const end of jointEnds(view, joint)) drawHandle(paint, end);
  if (!box) return;
  drawHandleBox(paint, box);
  drawRing(paint, knobPoint(box, pixel), 6.5, palette.accent);
  drawDot(paint, knobPoint(box, pixel), 2.5, palette.accent);
}
