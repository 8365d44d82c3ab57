import type { Parts } from '../../scene/arranging/parts';
import { outlineShape } from '../painting/marks';
import type { Paint } from '../types';
import { drawBody } from './bodies';
import { drawEmitter } from './emitters';
import { drawJoint } from './joints';

/** Parts as an edit would leave them. Every command stays in the run, so a drag sends only one. */
export function drawGhost(paint: Paint, parts: Partial<Parts>): void {
  const { bodies = [], joints = [], emitters = [] } = parts;
  const { context, palette } = paint;
  context.globalAlpha = 0.75;
  for (const emitter of emitters) drawEmitter(paint, emitter);
  for (const body of bodies) drawBody(paint, body);
  context.globalAlpha = 1;
  for (const body of bodies) outlineShape(paint, body.shape, body, palette.accent, 1.5);
  const changed = new Map(bodies.map((body) => [body.id, body]));
  for (const joint of joints) drawJoint(paint, joint, palette.accent, changed);
}
