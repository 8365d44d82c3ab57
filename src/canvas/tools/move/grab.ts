import { attempt } from '../../../browser/notices';
import { play } from '../../../editor/actions/time';
import { edit } from '../../../editor/commands/edit';
import { swingOf } from '../../../scene/arranging/swing';
import { PLAYER_DEFAULTS } from '../../../scene/model/player';
import type { Body } from '../../../scene/model/types';
import { viewBody } from '../../../scene/view/view';
import { pickCollider, pointerReach } from '../../input/pick';
import { NO_SELECTION } from '../../state/canvas-state';
import { select } from '../../state/selection';
import type { Pointer, Tool } from '../../types';
import { createDragTool, type Drag } from '../drag-tool';
import { beginSwingOnly } from './swing';
import { beginThrow } from './throw';
import { beginMove } from './transforms';

const NO_DRAG: Drag = { cursor: 'default', move() {}, drop() {} };

function bodyAt(pointer: Pointer): Body | undefined {
  const collider = pickCollider(pointer.view, pointer.point, pointerReach(pointer));
  return collider ? viewBody(pointer.view, collider.owner) : undefined;
}

function canGrab(body: Body | undefined, { editor }: Pointer): body is Body {
  const { tools = PLAYER_DEFAULTS.tools } = editor.work.getState().scene.player ?? {};
  return body !== undefined && !body.static && tools.includes('move');
}

/** For a body that only the simulation can move without changing its joints. */
function beginPlayAndThrow(body: Body, start: Pointer): Drag {
  const drag = beginThrow(body, start);
  let started = false;
  return {
    ...drag,
    move(pointer) {
      if (!started) attempt(play(start.editor));
      started = true;
      drag.move(pointer);
    },
  };
}

function beginGrab(body: Body, start: Pointer): Drag {
  const { view, editor, playing } = start;
  if (playing) return beginThrow(body, start);
  const tied = view.joints.some(({ type, a, b }) => type !== 'spring' && [a, b].includes(body.id));
  if (!tied) return beginMove({ ...NO_SELECTION, bodies: [body.id] }, start);
  const swing = swingOf(view, body.id);
  if (!swing) return beginPlayAndThrow(body, start);
  const drag = beginSwingOnly(swing, start);
  return { ...drag, drop: () => edit(editor, 'move', (scene, now) => drag.edits(scene, now)) };
}

/** A visitor's Move. It drags what can move, and changes no size, joint or static body. */
export function createGrabTool(): Tool {
  return createDragTool({
    begin(pointer) {
      const body = bodyAt(pointer);
      return {
        ...(canGrab(body, pointer) ? { ...beginGrab(body, pointer), cursor: 'grabbing' } : NO_DRAG),
        // Panels and the free-body diagram speak of the selected body.
        click: () => select({ bodies: body ? [body.id] : [] }),
      };
    },
    cursor: (hover) => (canGrab(bodyAt(hover), hover) ? 'grab' : 'default'),
  });
}
