import type { Vec } from '../../geometry/types';
import { vecAdd, vecScale } from '../../geometry/vec';
import { bodyMoves } from '../../scene/view/travel';
import { CONTACT_POINT_STRIDE, viewBodyAt, viewCentre } from '../../scene/view/view';
import { drawArrow, drawDot, drawLine, drawRing } from '../painting/marks';
import { TURN } from '../painting/trace';
import { arrowTip } from '../tools/velocity-arrow';
import type { Paint } from '../types';
import { visibleBodies } from './bodies';
import { drawMetreGrid, drawMetreNumbers } from './metre-grid';
import { drawRuler } from './ruler';
import { drawTrails } from './trails';

/** CSS px. */
const CENTRE_RADIUS = 4.5;
const NORMAL_REACH = 10;

/** The engineer's sign: a disc with two quarters filled, which turns with the body. */
function drawCentre(paint: Paint, index: number): void {
  const { context, view, palette, pixel } = paint;
  const centre = viewCentre(view, index);
  const { angle } = viewBodyAt(view, index);
  drawRing(paint, centre, CENTRE_RADIUS, palette.text);
  context.beginPath();
  for (const start of [angle, angle + TURN / 2]) {
    context.moveTo(...centre);
    context.arc(...centre, CENTRE_RADIUS * pixel, start, start + TURN / 4);
  }
  context.fillStyle = palette.text;
  context.fill();
}

function drawVelocity(paint: Paint, index: number): void {
  const centre = viewCentre(paint.view, index);
  const { velocity } = viewBodyAt(paint.view, index);
  drawArrow(paint, centre, arrowTip(centre, velocity), paint.palette.text);
}

/** Each body pushes on the other, so a normal is drawn both ways. */
function drawContacts(paint: Paint): void {
  const { view, palette, pixel } = paint;
  const numbers = view.contactPoints;
  for (let at = 0; at < numbers.length; at += CONTACT_POINT_STRIDE) {
    const point: Vec = [numbers[at]!, numbers[at + 1]!];
    const normal: Vec = [numbers[at + 2]!, numbers[at + 3]!];
    const ends = [1, -1].map((way) => vecAdd(point, vecScale(normal, way * NORMAL_REACH * pixel)));
    drawLine(paint, ends, palette.danger, 1.5);
    drawDot(paint, point, 3, palette.danger);
  }
}

/** What lies behind the bodies. */
export function drawUnderlays(paint: Paint): void {
  const { grid, trails } = paint.view.settings.overlays;
  if (grid) drawMetreGrid(paint);
  if (trails) drawTrails(paint);
}

/** What lies over them. */
export function drawOverlays(paint: Paint): void {
  const { bodies, settings } = paint.view;
  const { velocity, centres, contacts, grid } = settings.overlays;
  if (grid) drawMetreNumbers(paint);
  if (velocity || centres) {
    for (const index of visibleBodies(paint)) {
      if (!bodyMoves(bodies[index]!)) continue;
      if (velocity) drawVelocity(paint, index);
      if (centres) drawCentre(paint, index);
    }
  }
  if (contacts) drawContacts(paint);
  drawRuler(paint);
}
