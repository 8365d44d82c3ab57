import { notify } from '../../../browser/notices';
import { edit } from '../../../editor/commands/edit';
import { poseUnapply } from '../../../geometry/pose';
import { shapeProperties } from '../../../geometry/shape';
import type { Vec } from '../../../geometry/types';
import { vecDistance, vecLength, vecRotate, vecScale, vecSub } from '../../../geometry/vec';
import { newPush } from '../../../scene/arranging/new-forces';
import type { Push } from '../../../scene/model/forces';
import { significant } from '../../../scene/model/rounding';
import type { Body } from '../../../scene/model/types';
import { bodyCentre } from '../../../scene/view/placement';
import { viewBody } from '../../../scene/view/view';
import { pointerReach } from '../../input/pick';
import { snapDirection, snapPoint } from '../../input/snap';
import { drawPush, forceOfArrow, pushArrow, pushOrigin } from '../../layers/forces/push';
import { drawHandle, drawTag, strokePath, traceDot } from '../../painting/marks';
import { addForce } from '../../state/forces';
import { currentSelection } from '../../state/selection';
import type { Paint, Pointer, Stage, Tool } from '../../types';
import { createDragTool, type Drag } from '../drag-tool';
import { directionText } from '../readouts';
import { bodyUnder } from './pick';

/** Of a body's size. Nobody who starts this near its middle wants it to spin. */
const MIDDLE = 0.3;
/** rad. A drag this near to level or upright is meant to be so. */
const SQUARE = 0.05;
/** CSS px */
const HANDLE_RADIUS = 10;

function looseBodyUnder(pointer: Pointer): Body | undefined {
  return bodyUnder(pointer, (body) => !body.static);
}

function pushAt(pointer: Pointer, body: Body): Push {
  const push = newPush(pointer.view, body);
  const middle = MIDDLE * Math.sqrt(shapeProperties(body.shape).area);
  const off = vecDistance(bodyCentre(body), pointer.point);
  if (off <= Math.max(middle, 1.5 * pointerReach(pointer))) return push;
  return { ...push, anchor: snapPoint(poseUnapply(body, pointer.point), pointer) };
}

/** The force whose arrow ends at the pointer. Back on the arrow's foot, it stays as it is. */
function aimedForce(push: Push, body: Body, pointer: Pointer): Vec {
  const drawn = vecSub(pointer.point, pushOrigin(push, body));
  if (vecLength(drawn) <= pointerReach(pointer)) return push.force;
  const [x, y] = pointer.shift ? snapDirection([0, 0], { ...pointer, point: drawn }) : drawn;
  const arrow: Vec = [Math.abs(x / y) < SQUARE ? 0 : x, Math.abs(y / x) < SQUARE ? 0 : y];
  const length = vecLength(arrow);
  const force = vecScale(arrow, significant(forceOfArrow(pointer, body, length), 2) / length);
  const [across, down] = push.local ? vecRotate(force, -body.angle) : force;
  return [significant(across, 4), significant(down, 4)];
}

function beginAiming(start: Push, finish: (push: Push) => Promise<void>): Drag {
  let push = start;
  return {
    move(pointer) {
      const body = viewBody(pointer.view, push.body);
      if (body) push = { ...push, force: aimedForce(push, body, pointer) };
    },
    drop: () => finish(push),
    draw(paint) {
      const body = viewBody(paint.view, push.body);
      if (!body) return;
      drawPush(paint, push, body, 1, paint.palette.accent);
      const [from, to] = pushArrow(paint, push, body);
      const size = significant(vecLength(push.force), 3);
      drawTag(paint, `${size} N, ${directionText(vecSub(to, from))}`, to);
    },
  };
}

/** The tips of the arrows on the selected body, if there is just one. */
function pushHandles(stage: Stage): { push: Push; at: Vec }[] {
  const { bodies } = currentSelection();
  const body = bodies.length === 1 && viewBody(stage.view, bodies[0]!);
  if (!body) return [];
  return stage.view.forces.flatMap((push) =>
    push.type === 'push' && push.body === body.id && vecLength(push.force) > 0
      ? { push, at: pushArrow(stage, push, body)[1] }
      : [],
  );
}

/** Open rings, through which the arrows' heads show. */
export function drawPushHandles(paint: Paint): void {
  for (const { at } of pushHandles(paint)) {
    traceDot(paint, at, HANDLE_RADIUS);
    strokePath(paint, paint.palette.accent, 1.5);
  }
}

/** The drag that a press here would begin, if it is on the tip of a selected body's push. */
export function pushHandleDrag(pointer: Pointer): Drag | undefined {
  const reach = Math.max(pointerReach(pointer) + 4 * pointer.pixel, HANDLE_RADIUS * pointer.pixel);
  const handle = pushHandles(pointer).findLast(({ at }) => vecDistance(at, pointer.point) <= reach);
  if (!handle) return undefined;
  const change = ({ id, force }: Push): Promise<void> =>
    edit(pointer.editor, 'push', [{ type: 'updateForce', id, patch: { force } }]);
  return { ...beginAiming(handle.push, change), cursor: 'move' };
}

function beginPush(start: Pointer): Drag {
  const { editor } = start;
  const body = looseBodyUnder(start);
  if (!body) {
    const advise = (): void =>
      notify('info', 'Drag from a body that can move, the way to push it.');
    return { move() {}, drop: advise, click: advise };
  }
  const push = pushAt(start, body);
  return {
    ...beginAiming(push, (aimed) => addForce(editor, aimed)),
    // Only a drag gives a body a second push, so a double click makes one.
    click: () => addForce(editor, push, () => true),
  };
}

export function createPushTool(): Tool {
  return createDragTool({
    begin: (pointer) => pushHandleDrag(pointer) ?? beginPush(pointer),
    cursor: (hover) => pushHandleDrag(hover)?.cursor ?? 'crosshair',
    drawIdle(paint, hover) {
      drawPushHandles(paint);
      const pointer = hover && { ...hover, view: paint.view };
      const body = pointer && looseBodyUnder(pointer);
      if (body) drawHandle(paint, pushOrigin(pushAt(pointer, body), body));
    },
  });
}
