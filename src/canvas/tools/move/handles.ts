import { memoize } from '../../../geometry/memo';
import type { Vec } from '../../../geometry/types';
import { vecDistance } from '../../../geometry/vec';
import { partsBounds, partsCount, viewParts } from '../../../scene/arranging/parts';
import type { Joint } from '../../../scene/model/types';
import { placesOf } from '../../../scene/view/near';
import { viewBody, type View } from '../../../scene/view/view';
import { bodyCentre } from '../../../scene/view/placement';
import { distanceToShape, pickCollider, pointerReach } from '../../input/pick';
import { drawDot, drawRing } from '../../painting/marks';
import type { Selection } from '../../state/canvas-state';
import { currentSelection } from '../../state/selection';
import type { Paint, Pointer, Stage } from '../../types';
import type { Drag } from '../drag-tool';
import { drawPushHandles, pushHandleDrag } from '../forces/push';
import {
  drawHandleBox,
  isOnHandle,
  knobPoint,
  shapeHandleBox,
  sidePoint,
  sideUnder,
  type HandleBox,
} from '../handle-box';
import { drawTrackHandles, trackHandleDrag } from '../track-handles';
import {
  beginJointHandleDrag,
  drawJointHandle,
  jointHandles,
  type JointHandle,
} from './joint-handles';
import { beginResize, beginRotate, onlyShape } from './transforms';

/** CSS px. Among bodies, a finger may miss a handle by no more than this. */
const FINGER_SLACK = 9;

interface Handles {
  readonly box?: HandleBox;
  readonly joint?: Joint;
}

function handlesOf(view: View, selection: Selection): Handles {
  const parts = viewParts(view, selection);
  if (partsCount(parts) === 1 && parts.joints[0]) return { joint: parts.joints[0] };
  if (parts.bodies.length + parts.emitters.length === 0) return {};
  const only = parts.joints.length === 0 && onlyShape(parts);
  if (only) return { box: shapeHandleBox(only.shape, only) };
  return {
    box: { pose: { position: [0, 0], angle: 0 }, bounds: partsBounds(parts)!, even: true },
  };
}

/** Every move of the pointer asks, and thousands may be selected. */
const knownHandles = memoize((view: View) =>
  memoize((selection: Selection) => handlesOf(view, selection)),
);

/** What the selection offers to drag. Bodies that are running offer nothing: they are for throwing. */
function selectionHandles({ view, playing, recorded }: Stage): Handles {
  const selection = currentSelection();
  const isFree = (index: number): boolean => !view.bodies[index]!.static;
  const running = playing && placesOf(view, selection.bodies).some(isFree);
  return recorded || running ? {} : knownHandles(view)(selection);
}

/**
 * A finger's wide reach for a handle is for empty space. It means to move the body that it is on or
 * beside, unless it is right on the handle, which must also be nearer than that body's middle.
 */
function meansBody(handle: Vec, pointer: Pointer): boolean {
  const { view, point, pixel, coarse } = pointer;
  const collider = coarse && pickCollider(view, point, pointerReach(pointer));
  const body = collider && viewBody(view, collider.owner);
  if (!body) return false;
  const toEdge = distanceToShape(collider.shape, collider.pose, point);
  const [toHandle, toMiddle] = [vecDistance(handle, point), vecDistance(bodyCentre(body), point)];
  if (toHandle > toEdge + FINGER_SLACK * pixel) return true;
  const { bodies } = currentSelection();
  // A joint's handle is often on a body's very middle.
  if (bodies.length === 0) return false;
  if (!bodies.includes(body.id)) return toMiddle <= toHandle;
  return toEdge === 0 || toMiddle < pointerReach(pointer);
}

function arrangingDrag(pointer: Pointer): Drag | undefined {
  const onTrack = trackHandleDrag(pointer);
  if (onTrack) return onTrack;
  const { point, pixel } = pointer;
  const { box, joint } = selectionHandles(pointer);
  if (joint) {
    const distance = ({ at }: JointHandle): number => vecDistance(at, point);
    const handle = jointHandles(pointer, joint).reduce((a, b) =>
      distance(b) <= distance(a) ? b : a,
    );
    const near = distance(handle) <= 1.8 * pointerReach(pointer);
    if (!near || meansBody(handle.at, pointer)) return undefined;
    return beginJointHandleDrag(pointer, joint, handle);
  }
  if (!box) return undefined;
  const side = sideUnder(box, pointer);
  const knob = knobPoint(box, pixel);
  if (isOnHandle(box, knob, pointer) && (!side || vecDistance(knob, point) < 11 * pixel)) {
    return meansBody(knob, pointer) ? undefined : beginRotate(currentSelection(), box, pointer);
  }
  if (!side || meansBody(sidePoint(box, side, pixel), pointer)) return undefined;
  return beginResize(currentSelection(), box, side, pointer);
}

/**
 * The drag that a press here would begin, if it is on a handle. An arrow's tip can lie on any
 * other, and gives way because the Push tool reaches it too.
 */
export function handleDrag(pointer: Pointer): Drag | undefined {
  return arrangingDrag(pointer) ?? pushHandleDrag(pointer);
}

export function drawHandles(paint: Paint): void {
  const { palette, pixel } = paint;
  const { box, joint } = selectionHandles(paint);
  if (joint) for (const handle of jointHandles(paint, joint)) drawJointHandle(paint, handle);
  drawPushHandles(paint);
  if (!box) return;
  drawHandleBox(paint, box);
  drawRing(paint, knobPoint(box, pixel), 6.5, palette.accent);
  drawDot(paint, knobPoint(box, pixel), 2.5, palette.accent);
  drawTrackHandles(paint);
}
