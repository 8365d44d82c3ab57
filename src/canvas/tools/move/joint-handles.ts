import { edit } from '../../../editor/commands/edit';
import type { Vec } from '../../../geometry/types';
import {
  vecAdd,
  vecDistance,
  vecDot,
  vecPerp,
  vecRotate,
  vecScale,
  vecSub,
} from '../../../geometry/vec';
import { jointEdit } from '../../../scene/arranging/transform';
import { pinTurn, sliderRail } from '../../../scene/joints/freedom';
import type { Limits } from '../../../scene/joints/kind';
import { PIECES_PER_SPAN } from '../../../scene/joints/path';
import { LIMITS } from '../../../scene/model/limits';
import type { Joint, Pin, Rope, Slider } from '../../../scene/model/types';
import { jointEnds, jointStance, viewJointPath } from '../../../scene/view/placement';
import { snapAngle, snapDirection, snapLength, snapPoint } from '../../input/snap';
import { drawGhost } from '../../layers/ghost';
import { LIMIT_RADIUS, pointAround, restBearing } from '../../layers/joints';
import { atScreenScale, drawDot, drawHandle, drawRing, drawTag } from '../../painting/marks';
import type { Paint, Pointer, Stage } from '../../types';
import type { Drag } from '../drag-tool';
import { angleText, lengthText } from '../readouts';
import { refitted, withBothEndsAt, withEndAt } from './anchors';

/** Something on a selected joint that can be dragged or clicked. */
export interface JointHandle {
  readonly at: Vec;
  /** For Undo. */
  readonly label: string;
  /** A knob turns something. A plus or a cross also acts on a click. */
  readonly look?: 'knob' | '+' | '×';
  /** The joint once the handle is at the pointer. */
  readonly change: (pointer: Pointer) => Joint;
  readonly readout?: (joint: Joint) => string;
}

/** CSS px. These keep handles from lying on each other. */
const STOP_ASIDE = 16;
const KNOB_BEYOND = 28;
const CROSS_OFFSET: Vec = [18, -18];
const SHORTEST_SPAN = 48;

const ENDS = [0, 1] as const;

/** A limit stops at the other one, and at where the body stands, which it would otherwise jerk. */
function withLimit([min, max]: Limits, which: 0 | 1, value: number, standing: number): Limits {
  return which === 0
    ? [Math.min(value, standing, max), max]
    : [min, Math.max(value, standing, min)];
}

function limitOf(joint: Joint, which: 0 | 1): number {
  return (joint as Pin | Slider).limits![which];
}

function pinHandles({ view, pixel }: Stage, pin: Pin): JointHandle[] {
  const { limits } = pin;
  if (!limits) return [];
  const { ends, angles } = jointStance(view, pin);
  const rest = restBearing(view, pin, angles);
  return ENDS.map((which) => ({
    at: pointAround(ends[1], rest + limits[which], LIMIT_RADIUS * pixel),
    label: 'limit',
    change(pointer) {
      const [x, y] = vecRotate(vecSub(pointer.point, ends[1]), -rest);
      const wanted = snapAngle(Math.atan2(y, x), pointer);
      // Dragged past half a turn, it stays there and does not jump to the other side.
      const way = which === 0 ? -1 : 1;
      const turn = way * wanted < -Math.PI / 2 ? way * Math.PI : wanted;
      return { ...pin, limits: withLimit(limits, which, turn, pinTurn(pin, angles)) };
    },
    readout: (joint) => angleText(limitOf(joint, which)),
  }));
}

function sliderHandles({ view, pixel }: Stage, slider: Slider): JointHandle[] {
  const { limits } = slider;
  const { ends, angles } = jointStance(view, slider);
  const { origin, along, travel } = sliderRail(slider, ends, angles);
  const rail = viewJointPath(view, slider);
  const knob: JointHandle = {
    at: vecAdd(rail[1]!, vecScale(along, KNOB_BEYOND * pixel)),
    label: 'axis',
    look: 'knob',
    change(pointer) {
      const [x, y] = vecSub(pointer.point, ends[0]);
      const axis = vecRotate([1, 0], snapAngle(Math.atan2(y, x), pointer) - angles[1]);
      return refitted(view, slider, { ...slider, axis });
    },
    readout(joint) {
      const [x, y] = (joint as Slider).axis;
      return angleText(Math.atan2(y, x));
    },
  };
  if (!limits) return [knob];
  const stops = ENDS.map((which): JointHandle => ({
    at: vecAdd(rail[which]!, vecScale(vecPerp(along), (which ? -1 : 1) * STOP_ASIDE * pixel)),
    label: 'limit',
    change(pointer) {
      const wanted = snapLength(vecDot(vecSub(pointer.point, origin), along), pointer);
      return { ...slider, limits: withLimit(limits, which, wanted, travel) };
    },
    readout: (joint) => lengthText(limitOf(joint, which)),
  }));
  return [knob, ...stops];
}

function ropeHandles({ view, pixel }: Stage, rope: Rope): JointHandle[] {
  const { pulleys } = rope;
  const path = viewJointPath(view, rope);
  const stop = (index: number): Vec => path[index * PIECES_PER_SPAN]!;
  const over = (next: readonly Vec[]): Joint => refitted(view, rope, { ...rope, pulleys: next });
  const readout = (joint: Joint): string => `length ${lengthText((joint as Rope).length)}`;
  const spans = pulleys.length < LIMITS.pulleys ? [...pulleys.keys(), pulleys.length] : [];
  return [
    ...spans
      .filter((span) => vecDistance(stop(span), stop(span + 1)) > SHORTEST_SPAN * pixel)
      .map((span): JointHandle => ({
        at: stop(span + 0.5),
        label: 'new pulley',
        look: '+',
        change: (pointer) => over(pulleys.toSpliced(span, 0, snapPoint(pointer.point, pointer))),
        readout,
      })),
    ...pulleys.flatMap((at, index): JointHandle[] => [
      {
        at: vecAdd(at, vecScale(CROSS_OFFSET, pixel)),
        label: 'removing a pulley',
        look: '×',
        change: () => over(pulleys.toSpliced(index, 1)),
      },
      {
        at,
        label: 'move',
        change: (pointer) => over(pulleys.with(index, snapDirection(stop(index), pointer))),
        readout,
      },
    ]),
  ];
}

/** Of two that are as near to a pointer, the later is meant. */
export function jointHandles(stage: Stage, joint: Joint): JointHandle[] {
  const ends = jointEnds(stage.view, joint);
  const each = ENDS.map((which) => ({
    at: ends[which],
    label: 'move',
    change: (pointer: Pointer) => withEndAt(joint, which, pointer),
  }));
  const both = {
    at: ends[0],
    label: 'move',
    change: (pointer: Pointer) => withBothEndsAt(joint, pointer),
  };
  switch (joint.type) {
    case 'pin':
      return [...pinHandles(stage, joint), both];
    case 'weld':
      return [both];
    case 'slider':
      return [...sliderHandles(stage, joint), both];
    case 'rope':
      return [...ropeHandles(stage, joint), ...each];
    case 'rod':
    case 'spring':
      return each;
  }
}

export function drawJointHandle(
  paint: Paint,
  { at, look }: Pick<JointHandle, 'at' | 'look'>,
): void {
  const { context, palette } = paint;
  if (!look) return drawHandle(paint, at);
  drawRing(paint, at, 6.5, palette.accent);
  if (look === 'knob') return drawDot(paint, at, 2.5, palette.accent);
  atScreenScale(paint, at, () => {
    if (look === '×') context.rotate(Math.PI / 4);
    context.fillStyle = palette.accent;
    context.fillRect(-3.5, -0.75, 7, 1.5);
    context.fillRect(-0.75, -3.5, 1.5, 7);
  });
}

export function beginJointHandleDrag(start: Pointer, joint: Joint, handle: JointHandle): Drag {
  const { label, look, change, readout } = handle;
  let [next, at] = [joint, start.point];
  function move(pointer: Pointer): void {
    [next, at] = [change(pointer), pointer.point];
  }
  function drop(): Promise<void> | undefined {
    const made = jointEdit(joint, next);
    return made ? edit(start.editor, label, [made], { fitJoints: true }) : undefined;
  }
  function click(): Promise<void> | undefined {
    move({ ...start, point: handle.at });
    return drop();
  }
  const clicks = look === '+' || look === '×';
  return {
    cursor: clicks ? 'pointer' : 'move',
    move,
    drop,
    ...(clicks && { click }),
    draw(paint) {
      drawGhost(paint, { joints: [next] });
      if (readout) drawTag(paint, readout(next), at);
    },
  };
}
