import { shapeRadius } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import { vecAdd, vecLength, vecRotate, vecScale } from '../../geometry/vec';
import type { Emitter } from '../../scene/model/types';
import { bodyCentre, sensorPose } from '../../scene/view/placement';
import { colliderInk } from '../painting/ink';
import { dashed, outlineShape, strokePath } from '../painting/marks';
import { fillRule, TURN } from '../painting/trace';
import type { Paint } from '../types';

/** rad, either side of the way that copies leave. */
const MOUTH = 0.62;

/** Of the ring that stands for the emitter, in scene px. */
export function emitterRadius({ body }: Emitter, pixel: number): number {
  return shapeRadius(body.shape) + 6 * pixel;
}

/** The outline of what it emits, in a flask that opens the way that copies leave. */
export function drawEmitter(paint: Paint, emitter: Emitter): void {
  const { context, palette, pixel, view } = paint;
  const { body } = emitter;
  const ink = colliderInk(body, view.settings.filters, palette);
  const centre = bodyCentre(body);
  const radius = emitterRadius(emitter, pixel);
  const [dx, dy] = vecLength(body.velocity) > 0 ? body.velocity : view.settings.world.gravity;
  const heading = Math.atan2(dy, dx);

  outlineShape(paint, body.shape, body, ink.color, 1);
  context.fillStyle = `${ink.color}30`;
  context.fill(fillRule(body.shape));
  for (const sensor of body.sensors) {
    const { edge } = colliderInk(sensor, view.settings.filters, palette);
    dashed(paint, () => outlineShape(paint, sensor.shape, sensorPose(sensor, body), edge, 1));
  }

  const lip = (side: number): Vec => {
    const foot = vecScale([Math.cos(MOUTH), side * Math.sin(MOUTH)], radius);
    return vecAdd(centre, vecRotate(vecAdd(foot, [radius * 0.3 + 5 * pixel, 0]), heading));
  };
  context.beginPath();
  context.moveTo(...lip(1));
  context.arc(...centre, radius, heading + MOUTH, heading + TURN - MOUTH);
  context.lineTo(...lip(-1));
  strokePath(paint, ink.edge, 2.5);
}

export function drawEmitters(paint: Paint): void {
  for (const emitter of paint.view.emitters) drawEmitter(paint, emitter);
}
