import type { Body, Emitter } from '../../scene/model/types';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import { bodyCentre } from '../../scene/view/placement';
import { viewBody } from '../../scene/view/view';
import { pickPart } from '../input/pick';
import { snapPoint } from '../input/snap';
import { drawGhost } from '../layers/ghost';
import { drawTag } from '../painting/marks';
import { addParts } from '../state/selection';
import type { Pointer, Tool } from '../types';
import { createDragTool, type Drag } from './drag-tool';
import { newTintedBody } from './new-body';
import { beginAiming } from './velocity';
import { aimedVelocity, drawAim } from './velocity-arrow';

const NEW_EMITTER = { id: 'emitter', every: STEPS_PER_SECOND / 2, delay: 0, limit: 30 };
const BALL_RADIUS = 12;

/** The body under the pointer, if an emitter can take its place without anything being lost. */
function modelUnder(pointer: Pointer): Body | undefined {
  const part = pickPart(pointer);
  const body = part?.kind === 'bodies' ? viewBody(pointer.view, part.id) : undefined;
  if (!body || body.static || body.emitter !== undefined) return undefined;
  const { joints, forces } = pointer.view;
  const jointed = joints.some(({ a, b }) => a === body.id || b === body.id);
  return jointed || forces.some((force) => force.body === body.id) ? undefined : body;
}

function beginEmitter(start: Pointer): Drag {
  const model = modelUnder(start);
  const ball = newTintedBody(
    start.view,
    'ball',
    { type: 'circle', radius: BALL_RADIUS },
    snapPoint(start.point, start),
  );
  const { id: _id, label: _label, ...template } = model ?? { ...ball, static: false };
  const centre = bodyCentre(template);
  let emitter: Emitter = { ...NEW_EMITTER, body: template };
  const add = (): Promise<void> =>
    addParts(start.editor, 'new emitter', () => ({
      first: model && [{ type: 'removeBody', id: model.id }],
      emitters: [emitter],
    }));
  return {
    move(pointer) {
      emitter = { ...emitter, body: { ...template, velocity: aimedVelocity(centre, pointer) } };
    },
    drop: add,
    click: add,
    draw(paint) {
      drawGhost(paint, { emitters: [emitter] });
      drawAim(paint, centre, emitter.body.velocity);
    },
  };
}

/** Makes an emitter of balls, turns a loose body into an emitter of its like, or aims one. */
export function createEmitterTool(): Tool {
  return createDragTool({
    begin(pointer) {
      const part = pickPart(pointer);
      return part?.kind === 'emitters' ? beginAiming(pointer.editor, part) : beginEmitter(pointer);
    },
    drawIdle(paint, hover) {
      if (!hover || !modelUnder({ ...hover, view: paint.view })) return;
      const [x, y] = hover.point;
      drawTag(paint, 'Turn into an emitter', [x, y + 44 * paint.pixel]);
    },
  });
}
