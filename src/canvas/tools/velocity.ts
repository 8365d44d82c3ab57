import { notify } from '../../browser/notices';
import { edit } from '../../editor/commands/edit';
import type { Editor } from '../../editor/editor';
import type { Vec } from '../../geometry/types';
import { vecDistance, vecLength } from '../../geometry/vec';
import { partsIds, viewParts } from '../../scene/arranging/parts';
import type { BodyTemplate } from '../../scene/model/types';
import type { Edit } from '../../scene/run/commands';
import { bodyCentre } from '../../scene/view/placement';
import type { View } from '../../scene/view/view';
import { pickPart, pointerReach, type Part } from '../input/pick';
import { drawArrow } from '../painting/marks';
import { NO_SELECTION, type Selection } from '../state/canvas-state';
import { currentSelection, select } from '../state/selection';
import type { Paint, Pointer, Tool, Stage } from '../types';
import { createDragTool, type Drag } from './drag-tool';
import { aimedVelocity, arrowTip, drawAim } from './velocity-arrow';

/** Past this many, arrows hide the scene, and only the selection's are shown. */
const MOST_ARROWS = 200;

interface Mover extends Part {
  readonly body: BodyTemplate;
}

function movers(view: View, ids: Selection): Mover[] {
  const { bodies, emitters } = viewParts(view, ids);
  return [
    ...bodies.map((body): Mover => ({ kind: 'bodies', id: body.id, body })),
    ...emitters.map(({ id, body }): Mover => ({ kind: 'emitters', id, body })),
  ].filter(({ body }) => !body.static);
}

function withArrows({ view, playing }: Stage): Mover[] {
  const few = !playing && view.bodies.length <= MOST_ARROWS;
  const shown = movers(view, few ? partsIds(view) : currentSelection());
  return shown.filter(({ body }) => vecLength(body.velocity) > 0);
}

/** By the tip of its arrow, or by itself. */
function moverUnder(pointer: Pointer): Mover | undefined {
  const { view, point } = pointer;
  const byTip = withArrows(pointer).find(({ body }) => {
    const tip = arrowTip(bodyCentre(body), body.velocity);
    return vecDistance(tip, point) <= 2 * pointerReach(pointer);
  });
  const part = pickPart(pointer);
  return byTip ?? (part ? movers(view, { ...NO_SELECTION, [part.kind]: [part.id] })[0] : undefined);
}

function velocityEdits(view: View, ids: Selection, velocity: Vec): Edit[] {
  return movers(view, ids).map(({ kind, id, body }) =>
    kind === 'bodies'
      ? { type: 'updateBody', id, patch: { velocity } }
      : { type: 'updateEmitter', id, patch: { body: { ...body, velocity } } },
  );
}

/** Aims the part and, if it is selected, all that is selected with it. */
export function beginAiming(editor: Editor, { kind, id }: Part): Drag {
  if (!currentSelection()[kind].includes(id)) select({ [kind]: [id] });
  const ids = currentSelection();
  let velocity: Vec = [0, 0];
  const isHeld = (mover: Mover): boolean => mover.kind === kind && mover.id === id;
  return {
    move(pointer) {
      const held = movers(pointer.view, ids).find(isHeld);
      if (held) velocity = aimedVelocity(bodyCentre(held.body), pointer);
    },
    drop: () => edit(editor, 'velocity', (_, view) => velocityEdits(view, ids, velocity)),
    draw(paint) {
      for (const mover of movers(paint.view, ids)) {
        const centre = bodyCentre(mover.body);
        if (isHeld(mover)) drawAim(paint, centre, velocity);
        else drawArrow(paint, centre, arrowTip(centre, velocity), paint.palette.accent);
      }
    },
  };
}

function drawArrows(paint: Paint): void {
  for (const { body } of withArrows(paint)) {
    const centre = bodyCentre(body);
    drawArrow(paint, centre, arrowTip(centre, body.velocity), paint.palette.accent);
  }
}

export function createVelocityTool(): Tool {
  const advise = (): void => notify('info', 'Drag from a body that can move, or from an emitter.');
  return createDragTool({
    begin(pointer) {
      const mover = moverUnder(pointer);
      return mover
        ? beginAiming(pointer.editor, mover)
        : { move() {}, drop: advise, click: advise, draw: drawArrows };
    },
    drawIdle: drawArrows,
  });
}
