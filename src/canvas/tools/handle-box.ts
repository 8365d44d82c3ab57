import { boundsCentre, boundsGrow, boundsSize } from '../../geometry/bounds';
import { poseApply, poseUnapply } from '../../geometry/pose';
import { hasCircle, shapeBounds } from '../../geometry/shape';
import type { Bounds, Pose, Shape, Vec } from '../../geometry/types';
import { vecAdd, vecDistance, vecSub } from '../../geometry/vec';
import { STILL, type Transform } from '../../scene/arranging/transform';
import { pointerReach } from '../input/pick';
import { snapLength } from '../input/snap';
import { drawHandle, drawLine } from '../painting/marks';
import type { Paint, Pointer } from '../types';
import { THINNEST } from './sketch';

/** The rectangle with handles around what is being edited. */
export interface HandleBox {
  readonly pose: Pose;
  /** In the coordinates of `pose`. */
  readonly bounds: Bounds;
  /** A circle, or several things at their own angles, can only grow evenly. */
  readonly even: boolean;
  /** CSS px from the bounds to the handles, if not the usual. */
  readonly padding?: number;
}

/** A corner or a side: -1, 0 or 1 along each of the box's axes. */
export type Side = Vec;

/** CSS px. */
const PADDING = 5;
/** A track's points have handles of their own, and its ends are often at the corners. */
const TRACK_PADDING = 20;
const KNOB_GAP = 22;
/** CSS px. A shorter side has no room for a handle between its corners. */
const SIDE_HANDLE_FROM = 36;

const CORNERS: readonly Side[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

export function shapeHandleBox(shape: Shape, pose: Pose): HandleBox {
  const padding = shape.type === 'track' ? TRACK_PADDING : PADDING;
  return { pose, bounds: shapeBounds(shape), even: hasCircle(shape), padding };
}

function boundsPoint(bounds: Bounds, [across, down]: Side): Vec {
  const [[x, y], [width, height]] = [boundsCentre(bounds), boundsSize(bounds)];
  return [x + (across * width) / 2, y + (down * height) / 2];
}

/** `gap` is in scene px, outwards. */
function boxPoint({ pose, bounds }: HandleBox, side: Side, gap = 0): Vec {
  return poseApply(pose, boundsPoint(boundsGrow(bounds, gap), side));
}

export function boxCentre(box: HandleBox): Vec {
  return boxPoint(box, [0, 0]);
}

/** A handle that stands clear of the box, above it. */
export function knobPoint(box: HandleBox, pixel: number): Vec {
  return boxPoint(box, [0, -1], ((box.padding ?? PADDING) + KNOB_GAP) * pixel);
}

function sides(box: HandleBox, pixel: number): Side[] {
  if (box.even) return [...CORNERS];
  const [width, height] = boundsSize(box.bounds);
  const [wide, tall] = [width / pixel >= SIDE_HANDLE_FROM, height / pixel >= SIDE_HANDLE_FROM];
  const middles = (fits: boolean, [x, y]: Side): Side[] =>
    fits
      ? [
          [x, y],
          [-x, -y],
        ]
      : [];
  return [...CORNERS, ...middles(wide, [0, 1]), ...middles(tall, [1, 0])];
}

/** The middle always wins over a handle, or a small or thin thing could not be moved. */
export function isOnHandle(box: HandleBox, handle: Vec, pointer: Pointer): boolean {
  const distance = vecDistance(handle, pointer.point);
  const fromMiddle = vecDistance(boxCentre(box), pointer.point);
  return distance <= 1.8 * pointerReach(pointer) && distance < fromMiddle;
}

export function sidePoint(box: HandleBox, side: Side, pixel: number): Vec {
  return boxPoint(box, side, (box.padding ?? PADDING) * pixel);
}

export function sideUnder(box: HandleBox, pointer: Pointer): Side | undefined {
  const handle = (side: Side): Vec => sidePoint(box, side, pointer.pixel);
  return sides(box, pointer.pixel)
    .filter((side) => isOnHandle(box, handle(side), pointer))
    .sort(
      (a, b) => vecDistance(handle(a), pointer.point) - vecDistance(handle(b), pointer.point),
    )[0];
}

export function resizeCursor({ pose }: HandleBox, [across, down]: Side): string {
  const eighth = Math.round((Math.atan2(down, across) + pose.angle) / (Math.PI / 4));
  return `${['ew', 'nwse', 'ns', 'nesw'].at(eighth % 4)}-resize`;
}

/** Drags one side or corner, and holds the opposite one still. Shift keeps the proportions. */
export function resizeTransform(
  box: HandleBox,
  side: Side,
  from: Vec,
  pointer: Pointer,
): Transform {
  const { pose, bounds } = box;
  const size = boundsSize(bounds);
  const travel = vecSub(poseUnapply(pose, pointer.point), poseUnapply(pose, from));
  const pulled = vecAdd(size, [side[0] * travel[0], side[1] * travel[1]]);
  const least = (axis: 0 | 1): number => Math.min(1, THINNEST / size[axis]);
  const factor = (axis: 0 | 1): number =>
    side[axis] === 0 || size[axis] === 0
      ? 1
      : Math.max(least(axis), snapLength(pulled[axis], pointer) / size[axis]);

  const leading = side[1] === 0 || (side[0] !== 0 && size[0] >= size[1]) ? 0 : 1;
  const evenly = Math.max(factor(leading), least(0), least(1));
  const scale: Vec = box.even || pointer.shift ? [evenly, evenly] : [factor(0), factor(1)];
  return { ...STILL, pivot: boxPoint(box, [-side[0], -side[1]]), axis: pose.angle, scale };
}

export function drawHandleBox(paint: Paint, box: HandleBox): void {
  const { palette, pixel } = paint;
  const at = (side: Side): Vec => sidePoint(box, side, pixel);
  drawLine(paint, [...CORNERS, CORNERS[0]!].map(at), palette.accent, 1);
  drawLine(paint, [at([0, -1]), knobPoint(box, pixel)], palette.accent, 1);
  paint.handles.push(knobPoint(box, pixel));
  for (const side of sides(box, pixel)) drawHandle(paint, at(side));
}
