import { notify } from '../../browser/notices';
import { shapeProperties } from '../../geometry/shape';
import { vecDistance } from '../../geometry/vec';
import type { JointBase } from '../../scene/joints/kind';
import { JOINT_KINDS } from '../../scene/joints/kinds';
import type { Joint } from '../../scene/model/types';
import { viewBody, type View } from '../../scene/view/view';
import { snapDirection } from '../input/snap';
import { drawGhost } from '../layers/ghost';
import { dashed, drawHandle, drawLine, drawTag } from '../painting/marks';
import { addParts } from '../state/selection';
import type { Paint, Pointer, Tool } from '../types';
import { createDragTool, type Drag } from './drag-tool';
import { endName, endOn, endPoint, endUnder, jointBetween, type JointEnd } from './joint-end';
import { lengthText } from './readouts';

type Ends = readonly [JointEnd, JointEnd];

/** (rad/s)². A new spring bounces about once a second, whatever it carries. */
const SPRING_RATE = 40;

function springStiffness(view: View, ends: Ends): number {
  const masses = ends.flatMap(({ body: id }) => {
    const body = id === undefined ? undefined : viewBody(view, id);
    return body && !body.static ? [body.density * shapeProperties(body.shape).area] : [];
  });
  return Number((SPRING_RATE * (masses.length > 0 ? Math.min(...masses) : 1)).toPrecision(2));
}

/** Each type's tool. `make` is given the distance between the ends, and `advice` is for a miss. */
const JOINT_TOOLS: {
  readonly [J in Joint as J['type']]: {
    readonly advice: string;
    readonly make: (base: JointBase, length: number, view: View, ends: Ends) => J;
  };
} = {
  pin: {
    advice: 'Click on a body to pin it, or drag from a body to where it should pivot.',
    make: (base) => ({ ...base, type: 'pin' }),
  },
  rod: {
    advice: 'Drag from a body to another body, or to the background, to make a rod.',
    make: (base, length) => ({ ...base, type: 'rod', length }),
  },
  spring: {
    advice: 'Drag from a body to another body, or to the background, to make a spring.',
    make: (base, length, view, ends) => ({
      ...base,
      type: 'spring',
      length,
      stiffness: springStiffness(view, ends),
      damping: 0,
    }),
  },
};

/** Null if the ends make no joint. */
function newJoint(type: Joint['type'], view: View, ends: Ends): Joint | null {
  const between = jointBetween(...ends);
  const length = vecDistance(endPoint(view, ends[0]), endPoint(view, ends[1]));
  if (!between || (length < 1 && !JOINT_KINDS[type].coincident)) return null;
  return JOINT_TOOLS[type].make({ id: type, ...between }, length, view, ends);
}

/** Both ends at one point: on the body there, and on the one behind it or the world. */
function pinThrough(pointer: Pointer): Ends {
  const first = endUnder(pointer);
  const behind = endUnder(pointer, first.body).body;
  return [first, endOn(pointer.view, behind, endPoint(pointer.view, first))];
}

function dragEnds(type: Joint['type'], first: JointEnd, pointer: Pointer): Ends {
  const { view } = pointer;
  const second = endUnder(pointer, first.body, snapDirection(endPoint(view, first), pointer));
  if (!JOINT_KINDS[type].coincident) return [first, second];
  if (first.body === undefined) return [endOn(view, second.body, first.anchor), first];
  return [endOn(view, first.body, endPoint(view, second)), second];
}

function drawPreview(paint: Paint, type: Joint['type'], first: JointEnd, ends: Ends): void {
  const { view, palette } = paint;
  const joint = newJoint(type, view, ends);
  const to = endPoint(view, ends[1]);
  if (!joint || JOINT_KINDS[type].coincident) {
    dashed(paint, () => drawLine(paint, [endPoint(view, first), to], palette.muted, 1.5));
  }
  if (!joint) return;
  drawGhost(paint, { joints: [joint] });
  const length = 'length' in joint ? ` · ${lengthText(joint.length)}` : '';
  drawTag(paint, `${endName(view, ends[0])} to ${endName(view, ends[1])}${length}`, to);
}

function beginJoint(type: Joint['type'], start: Pointer): Drag {
  const first = endUnder(start);
  let ends: Ends = JOINT_KINDS[type].coincident ? pinThrough(start) : [first, first];
  let { view } = start;
  const add = (): Promise<void> | void => {
    const joint = newJoint(type, view, ends);
    return joint
      ? addParts(start.editor, `new ${type}`, () => ({ joints: [joint] }))
      : notify('info', JOINT_TOOLS[type].advice);
  };
  return {
    move(pointer) {
      ends = dragEnds(type, first, pointer);
      view = pointer.view;
    },
    drop: add,
    click: add,
    draw: (paint) => drawPreview(paint, type, first, ends),
  };
}

export function createJointTool(type: Joint['type']): Tool {
  return createDragTool({
    begin: (pointer) => beginJoint(type, pointer),
    drawIdle(paint, hover) {
      const end = hover && endUnder({ ...hover, view: paint.view });
      if (end?.body !== undefined) drawHandle(paint, endPoint(paint.view, end));
    },
  });
}
