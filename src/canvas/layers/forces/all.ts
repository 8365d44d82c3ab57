import { boundsGrow, boundsOverlap } from '../../../geometry/bounds';
import { shapeBounds } from '../../../geometry/shape';
import type { Force } from '../../../scene/model/forces';
import type { Body } from '../../../scene/model/types';
import { viewBody } from '../../../scene/view/view';
import type { Paint } from '../../types';
import { drawAttraction } from './attraction';
import { drawFluid } from './fluid';
import { drawPush, pushLevel } from './push';
import { drawScatter } from './scatter';

/** CSS px. No drawing reaches further from its body. */
const MARGIN = 320;

function drawForce(paint: Paint, force: Force, body: Body, color: string): void {
  switch (force.type) {
    case 'push': {
      // A free-body diagram has its own arrow for what a push gives now, to another scale.
      const idle = body.static || body.id === paint.view.diagram?.id;
      return drawPush(paint, force, body, idle ? 0 : pushLevel(force, paint.view), color);
    }
    case 'attraction':
      return drawAttraction(paint, force, body, color);
    case 'fluid':
      return drawFluid(paint, force, body);
    default:
      force satisfies never;
  }
}

/** The forces, and the emitters' scatter. */
export function drawForces(paint: Paint): void {
  const { view, palette, pixel, visible } = paint;
  const near = boundsGrow(visible, MARGIN * pixel);
  for (const emitter of view.emitters) {
    if (emitter.scatter) drawScatter(paint, emitter, emitter.scatter);
  }
  for (const force of view.forces) {
    const body = viewBody(view, force.body)!;
    if (!boundsOverlap(near, shapeBounds(body.shape, body))) continue;
    drawForce(paint, force, body, force.type === 'push' ? palette.text : palette.muted);
  }
}
