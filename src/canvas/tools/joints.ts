import { shapeProperties } from '../../geometry/shape';
import { vecDistance } from '../../geometry/vec';
import type { Joint } from '../../scene/model/types';
import { viewBody, type View } from '../../scene/view/view';
import { notify } from '../../browser/notices';
import { addParts } from '../state/selection';
import { drawGhost } from '../layers/ghost';
import { dashed, drawHandle, drawLine, drawTag } from '../painting/marks';
import { snapDirection } from '../input/snap';
import type { Paint, Pointer, Tool } from '../types';
import { createDragTool, type Drag } from './drag-tool';
import { endName, endOn, endPoint, endUnder, jointBetween, type JointEnd } from './joint-end';
import { metres } from './readouts';

type Ends = readonly [JointEnd, JointEnd];

/** (rad/s)². A new spring bounces about once a second, whatever it carries. */
const SPRING_RATE = 40;

const ADVICE = {
  pin: 'Click on a body to pin it, or drag from a body to where it should pivot.',
  rod: 'Drag from a body to another body, or to the background, to make a rod.',
  spring: 'Drag from a body to another body, or to the background, to make a spring.',
};

function springStiffness(view: View, ends: Ends): number {
  const masses = ends.flatMap(({ body: id }) => {
    const body = id === undefined ? undefined : viewBody(view, id);
    return body && !body.static ? [body.density * shapeProperties(body.shape).area] : [];
  });
  return Number((SPRING_RATE * (masses.length > 0 ? Math.min(...masses) : 1)).toPrecision(2));
}

/** Null if the ends make no joint. */
function newJoint(type: Joint['type'], view: View, ends: Ends): Joint | null {
  const between = jointBetween(...ends);
  if (!between) return null;
  const joint = { id: type, ...between };
  if (type === 'pin') return { ...joint, type };
  const length = vecDistance(endPoint(view, ends[0]), endPoint(view, ends[1]));
  if (length < 1) return null;
  if (type === 'rod') return { ...joint, type, length };
  return { ...joint, type, length, stiffness: springStiffness(view, ends), damping: 0 };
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
  if (type !== 'pin') return [first, second];
  if (first.body === undefined) return [endOn(view, second.body, first.anchor), first];
  return [endOn(view, first.body, endPoint(view, second)), second];
}

function drawPreview(paint: Paint, type: Joint['type'], first: JointEnd, ends: Ends): void {
  const { view, palette } = paint;
  const joint = newJoint(type, view, ends);
  const to = endPoint(view, ends[1]);
  if (!joint || type === 'pin') {
    dashed(paint, () => drawLine(paint, [endPoint(view, first), to], palette.muted, 1.5));
  }
  if (!joint) return;
  drawGhost(paint, { joints: [joint] });
  const length = joint.type === 'pin' ? '' : ` · ${metres(joint.length)} m`;
  drawTag(paint, `${endName(view, ends[0])} to ${endName(view, ends[1])}${length}`, to);
}

function beginJoint(type: Joint['type'], start: Pointer): Drag {
  const first = endUnder(start);
  let ends: Ends = type === 'pin' ? pinThrough(start) : [first, first];
  let { view } = start;
  const add = (): Promise<void> | void => {
    const joint = newJoint(type, view, ends);
    return joint
      ? addParts(`new ${type}`, () => ({ joints: [joint] }))
      : notify('info', ADVICE[type]);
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

/** The Pin, Rod and Spring tools. */
export function createJointTool(type: Joint['type']): Tool {
  return createDragTool({
    begin: (pointer) => beginJoint(type, pointer),
    drawIdle(paint, hover) {
      const end = hover && endUnder({ ...hover, view: paint.view });
      if (end?.body !== undefined) drawHandle(paint, endPoint(paint.view, end));
    },
  });
}
