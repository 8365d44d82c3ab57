import { vecLength } from '../../../geometry/vec';
import type { Emitter, Scatter } from '../../../scene/model/types';
import { bodyCentre } from '../../../scene/view/placement';
import { colliderInk } from '../../painting/ink';
import { dashed, outlineShape } from '../../painting/marks';
import { TURN } from '../../painting/trace';
import type { Paint } from '../../types';
import { emitterRadius } from '../emitters';

/** CSS px beyond the emitter's ring, for a copy of the emitter's own speed. */
const FAN_LENGTH = 44;
/** rad. A spread of speeds alone still shows. */
const NARROWEST = 0.04;

/** A fan over the ways that copies leave, darker up to the slowest, and a frame round where they start. */
export function drawScatter(paint: Paint, emitter: Emitter, scatter: Scatter): void {
  const { context, palette, pixel, view } = paint;
  const { body } = emitter;
  const { color } = colliderInk(body, view.settings.filters, palette);
  const centre = bodyCentre(body);
  if (scatter.position > 0) {
    const side = 2 * scatter.position;
    const frame = { type: 'box', width: side, height: side } as const;
    dashed(paint, () => outlineShape(paint, frame, { position: centre, angle: 0 }, color, 1));
  }
  if (vecLength(body.velocity) === 0 || scatter.angle + scatter.speed === 0) return;
  const heading = Math.atan2(body.velocity[1], body.velocity[0]);
  const spread = Math.min(Math.max(scatter.angle, NARROWEST), TURN / 2);
  const ring = emitterRadius(emitter, pixel);
  context.fillStyle = `${color}2c`;
  for (const share of [1 - scatter.speed, 1 + scatter.speed]) {
    context.beginPath();
    context.arc(...centre, ring + share * FAN_LENGTH * pixel, heading - spread, heading + spread);
    context.arc(...centre, ring, heading + spread, heading - spread, true);
    context.fill();
  }
}
