import { notify } from '../../browser/notices';
import type { Vec } from '../../geometry/types';
import { vecDistance, vecRotate, vecSub, vecUnit } from '../../geometry/vec';
import type { JointBase, Unmeasured } from '../../scene/joints/kind';
import { jointMeasured } from '../../scene/joints/kinds';
import { bodyMass } from '../../scene/model/materials';
import { significant } from '../../scene/model/rounding';
import type { Joint, Rope, Slider } from '../../scene/model/types';
import { jointStance } from '../../scene/view/placement';
import type { View } from '../../scene/view/view';
import { snapDirection } from '../input/snap';
import { drawGhost } from '../layers/ghost';
import { dashed, drawHandle, drawLine, drawTag } from '../painting/marks';
import { addParts, select } from '../state/selection';
import type { Paint, Pointer, Tool } from '../types';
import { createDragTool, type Drag } from './drag-tool';
import {
  bodyBehind,
  endName,
  endOn,
  endPoint,
  endUnder,
  hubUnder,
  jointBetween,
  looseBody,
  wheelRadius,
  type JointEnd,
} from './joint-end';
import { lengthText } from './readouts';

/** Those that one click or drag makes. A rope can take several. */
type Dragged = Exclude<Joint, Rope>;
type Ends = readonly [JointEnd, JointEnd];

/** What the pointer has drawn so far. `to` is where a drag has got to, in the scene. */
interface Sketch {
  readonly view: View;
  readonly ends: Ends;
  readonly to?: Vec;
}

/** (rad/s)². A new spring bounces about once a second, whatever it carries. */
const SPRING_RATE = 40;

function springStiffness({ view, ends }: Sketch): number {
  const masses = ends.flatMap((end) => looseBody(view, end) ?? []).map(bodyMass);
  return significant(SPRING_RATE * (masses.length > 0 ? Math.min(...masses) : 1), 2);
}

/** A drag gives the rail, with a stop at each end. A click gives a level one without end. */
function railFields(base: JointBase, { view, to }: Sketch): Pick<Slider, 'axis' | 'limits'> {
  const { ends, angles } = jointStance(view, base);
  const length = to ? Math.round(vecDistance(ends[0], to)) : 0;
  if (!to || length === 0) return { axis: vecRotate([1, 0], 0 - angles[1]) };
  return { axis: vecRotate(vecUnit(vecSub(to, ends[0])), 0 - angles[1]), limits: [0, length] };
}

/**
 * Each type's tool. A drag `spans` two points, or takes both ends to where it `ends`, or leaves
 * them where it `starts`. `advice` is for a miss.
 */
const JOINT_TOOLS: {
  readonly [J in Dragged as J['type']]: {
    readonly drag: 'spans' | 'ends' | 'starts';
    readonly advice: string;
    readonly make: (base: JointBase, sketch: Sketch) => Unmeasured<J>;
  };
} = {
  pin: {
    drag: 'ends',
    advice: 'Click on a body to pin it, or drag from a body to where it should pivot.',
    make: (base) => ({ ...base, type: 'pin', collide: false }),
  },
  weld: {
    drag: 'ends',
    advice: 'Click where two bodies overlap to weld them, or drag from one to the other.',
    make: (base) => ({ ...base, type: 'weld', collide: false }),
  },
  slider: {
    drag: 'starts',
    advice: 'Drag from a body, as far as it should slide.',
    make: (base, sketch) => ({
      ...base,
      type: 'slider',
      collide: false,
      ...railFields(base, sketch),
    }),
  },
  rod: {
    drag: 'spans',
    advice: 'Drag from a body to another body, or to the background, to make a rod.',
    make: (base) => ({ ...base, type: 'rod' }),
  },
  spring: {
    drag: 'spans',
    advice: 'Drag from a body to another body, or to the background, to make a spring.',
    make: (base, sketch) => ({
      ...base,
      type: 'spring',
      stiffness: springStiffness(sketch),
      damping: 0,
    }),
  },
};

/** Null if the ends make no joint. */
function newJoint(type: Dragged['type'], sketch: Sketch): Joint | null {
  const between = jointBetween(...sketch.ends);
  if (!between) return null;
  const made = JOINT_TOOLS[type].make({ id: type, ...between }, sketch);
  const joint = jointMeasured(made, jointStance(sketch.view, made));
  return 'length' in joint && joint.length < 1 ? null : joint;
}

/** Motors and limits speak of body a, so that is a wheel if there is one, and else what can move. */
function movingFirst(view: View, [one, other]: Ends): Ends {
  const rank = (end: JointEnd): number =>
    wheelRadius(view, end) ? 2 : looseBody(view, end) ? 1 : 0;
  return rank(other) > rank(one) ? [other, one] : [one, other];
}

function firstEnd(type: Dragged['type'], pointer: Pointer): JointEnd {
  return (type === 'pin' && hubUnder(pointer)) || endUnder(pointer);
}

/** Both ends at one point: on the body there, and on the one behind it or the world. */
function endsThrough(first: JointEnd, pointer: Pointer): Ends {
  const { view } = pointer;
  return movingFirst(view, [first, endOn(view, bodyBehind(pointer, first), endPoint(view, first))]);
}

function dragged(type: Dragged['type'], first: JointEnd, pressed: Ends, pointer: Pointer): Sketch {
  const { view } = pointer;
  const { drag } = JOINT_TOOLS[type];
  const aim = snapDirection(endPoint(view, first), pointer);
  if (drag === 'starts') return { view, ends: pressed, to: aim };
  const hub = type === 'pin' ? hubUnder(pointer) : undefined;
  // A press that slips within a wheel's hub is still a click on it.
  if (hub && hub.body === first.body) return { view, ends: endsThrough(hub, pointer) };
  const second = hub ?? endUnder(pointer, first.body, aim);
  const to = endPoint(view, second);
  if (drag === 'spans') return { view, ends: [first, second], to };
  if (first.body === undefined) {
    return { view, ends: [endOn(view, second.body, first.anchor), first], to: first.anchor };
  }
  return { view, ends: movingFirst(view, [endOn(view, first.body, to), second]), to };
}

function drawPreview(paint: Paint, type: Dragged['type'], first: JointEnd, sketch: Sketch): void {
  const { view, palette } = paint;
  const { ends, to = endPoint(view, ends[1]) } = sketch;
  const joint = newJoint(type, { ...sketch, view });
  if (!joint || JOINT_TOOLS[type].drag === 'ends') {
    dashed(paint, () => drawLine(paint, [endPoint(view, first), to], palette.muted, 1.5));
  }
  if (!joint) return;
  drawGhost(paint, { joints: [joint] });
  const length = 'length' in joint ? joint.length : joint.type === 'slider' && joint.limits?.[1];
  const names = `${endName(view, ends[0])} to ${endName(view, ends[1])}`;
  drawTag(paint, length ? `${names} · ${lengthText(length)}` : names, to);
}

function isTwin(one: Joint, other: Joint): boolean {
  const alike = one.type === other.type && one.a === other.a && one.b === other.b;
  return alike && vecDistance(one.anchorA, other.anchorA) < 2;
}

function beginJoint(type: Dragged['type'], start: Pointer): Drag {
  const first = firstEnd(type, start);
  const spans = JOINT_TOOLS[type].drag === 'spans';
  const pressed: Ends = spans ? [first, first] : endsThrough(first, start);
  let sketch: Sketch = { view: start.view, ends: pressed };
  const add = async (): Promise<void> => {
    const joint = newJoint(type, sketch);
    if (!joint) return notify('info', JOINT_TOOLS[type].advice);
    let twin: Joint | undefined;
    await addParts(start.editor, `new ${type}`, (view) => {
      // A double click must not hide a second joint under the first, so it selects that one.
      if (!sketch.to) twin = view.joints.find((other) => isTwin(joint, other));
      return { joints: twin ? [] : [joint] };
    });
    if (twin) select({ joints: [twin.id] });
  };
  return {
    move(pointer) {
      sketch = dragged(type, first, pressed, pointer);
    },
    drop: add,
    click: add,
    draw: (paint) => drawPreview(paint, type, first, sketch),
  };
}

export function createJointTool(type: Dragged['type']): Tool {
  return createDragTool({
    begin: (pointer) => beginJoint(type, pointer),
    drawIdle(paint, hover) {
      const end = hover && firstEnd(type, { ...hover, view: paint.view });
      if (end?.body !== undefined) drawHandle(paint, endPoint(paint.view, end));
    },
  });
}
