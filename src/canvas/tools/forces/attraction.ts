import { edit } from '../../../editor/commands/edit';
import { vecDistance } from '../../../geometry/vec';
import { newAttraction, usualGravity } from '../../../scene/arranging/new-forces';
import type { Attraction } from '../../../scene/model/forces';
import { significant } from '../../../scene/model/rounding';
import type { Body } from '../../../scene/model/types';
import { bodyCentre } from '../../../scene/view/placement';
import { viewBody } from '../../../scene/view/view';
import { snapPoint } from '../../input/snap';
import { drawAttraction } from '../../layers/forces/attraction';
import { drawGhost } from '../../layers/ghost';
import { dashed, drawTag, strokePath, traceDot } from '../../painting/marks';
import { addForce, forceOn, usualReach } from '../../state/forces';
import { select } from '../../state/selection';
import type { Pointer, Tool } from '../../types';
import { createDragTool, type Drag } from '../drag-tool';
import { newBody } from '../new-body';
import { lengthText } from '../readouts';
import { addWithBody } from './add-with-body';
import { bodyUnder } from './pick';

const ATTRACTOR = { type: 'circle', radius: 20 } as const;

function solidUnder(pointer: Pointer): Body | undefined {
  return bodyUnder(
    pointer,
    ({ sensor, id }) => !sensor || !!forceOn(pointer.view, id, 'attraction'),
  );
}

function beginAttraction(start: Pointer): Drag {
  const { editor, view } = start;
  const pressed = solidUnder(start);
  const old = pressed && forceOn(view, pressed.id, 'attraction');
  const body = pressed ?? {
    ...newBody(view, 'attractor', ATTRACTOR, snapPoint(start.point, start)),
    static: true,
  };
  const bodyIn = (now: Pointer['view']): Body => (pressed && viewBody(now, pressed.id)) ?? body;
  let reach = usualReach(body, start.visible);
  let repels = start.shift;
  const made = (): Attraction => newAttraction(view, body, repels ? -reach : reach);
  const add = (): Promise<void> =>
    pressed ? addForce(editor, made(), () => true) : addWithBody(editor, body, made());
  return {
    move(pointer) {
      reach = Math.max(1, vecDistance(bodyCentre(bodyIn(pointer.view)), pointer.point));
      repels = pointer.shift;
    },
    drop() {
      if (!old) return add();
      select({ bodies: [body.id] });
      const patch = { strength: made().strength };
      return edit(editor, 'strength', [{ type: 'updateForce', id: old.id, patch }]);
    },
    click: add,
    draw(paint) {
      const { palette, pixel } = paint;
      const shown = bodyIn(paint.view);
      const [x, y] = bodyCentre(shown);
      if (!pressed) drawGhost(paint, { bodies: [body] });
      drawAttraction(paint, made(), shown, palette.accent);
      traceDot(paint, [x, y], reach / pixel);
      dashed(paint, () => strokePath(paint, palette.accent, 1.5));
      const pull = `${repels ? 'Repels' : 'Pulls'} by ${significant(usualGravity(view), 3)} m/s²`;
      drawTag(paint, `${pull} at ${lengthText(reach)}`, [x, y - reach]);
    },
  };
}

/** Makes a body attract, or places a static one that does. A drag shows how far it pulls as gravity does. */
export function createAttractionTool(): Tool {
  return createDragTool({
    begin: beginAttraction,
    drawIdle(paint, hover) {
      const body = hover && solidUnder({ ...hover, view: paint.view });
      if (!body || forceOn(paint.view, body.id, 'attraction')) return;
      const attraction = newAttraction(paint.view, body, hover.shift ? -100 : 100);
      drawAttraction(paint, attraction, body, paint.palette.accent);
    },
  });
}
