import type { Body } from '../../../scene/model/types';
import { viewBody } from '../../../scene/view/view';
import { pickJoint, type Part } from '../../input/pick';
import { currentSelection, select } from '../../state/selection';
import type { Pointer, Tool } from '../../types';
import { createDragTool, type Drag } from '../drag-tool';
import { pickPartOrForce } from '../forces/pick';
import { removePickedPoint } from '../track-handles';
import { drawHandles, handleDrag } from './handles';
import { beginJointedMove } from './jointed';
import { beginMarquee } from './marquee';
import { beginThrow } from './throw';
import { beginMove } from './transforms';

function throwable({ kind, id }: Part, { view, playing }: Pointer): Body | undefined {
  const body = kind === 'bodies' && playing ? viewBody(view, id) : undefined;
  return body?.static ? undefined : body;
}

/** Shift adds the part, or takes it away. A second click on a body reaches the joint on top of it. */
function clickPart({ kind, id }: Part, pointer: Pointer, before = currentSelection()): void {
  const selected = before[kind].includes(id);
  if (pointer.shift) {
    const others = before[kind].filter((other) => other !== id);
    return select({ ...before, [kind]: selected ? others : [...others, id] });
  }
  const joint = selected && pickJoint(pointer);
  select(joint ? { joints: [joint.id] } : { [kind]: [id] });
}

function beginOnPart(part: Part, pointer: Pointer): Drag {
  const before = currentSelection();
  const click = (): void => clickPart(part, pointer, before);
  const body = throwable(part, pointer);
  if (body) return { ...beginThrow(body, pointer), click };
  if (!before[part.kind].includes(part.id)) click();
  const ids = currentSelection();
  const drag = beginJointedMove(ids, pointer) ?? beginMove(ids, pointer);
  return { ...drag, click, cancel: () => select(before) };
}

/** Selects. While time runs it throws what can move, and otherwise it moves, swings, turns and resizes. */
export function createMoveTool(): Tool {
  const tool = createDragTool({
    begin(pointer) {
      const part = pickPartOrForce(pointer);
      const onHandle = handleDrag(pointer);
      // A handle may lie over a neighbour, which a click is then meant for.
      if (onHandle)
        return { click: () => (part ? clickPart(part, pointer) : undefined), ...onHandle };
      return part ? beginOnPart(part, pointer) : beginMarquee(pointer);
    },
    cursor(hover) {
      const onHandle = handleDrag(hover)?.cursor;
      if (onHandle) return onHandle === 'grabbing' ? 'grab' : onHandle;
      const part = pickPartOrForce(hover);
      if (!part) return 'default';
      return throwable(part, hover) ? 'grab' : 'move';
    },
    drawIdle: drawHandles,
  });
  return Object.assign(tool, { remove: removePickedPoint });
}
