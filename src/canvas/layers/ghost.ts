import { boundsOfPoints } from '../../geometry/bounds';
import { poseUnapply } from '../../geometry/pose';
import type { Vec } from '../../geometry/types';
import { vecScale } from '../../geometry/vec';
import type { Parts } from '../../scene/arranging/parts';
import { transformPoint, type Transform } from '../../scene/arranging/transform';
import { bodiesNear, placesInBoth, placesOf } from '../../scene/view/near';
import { outlineShape } from '../painting/marks';
import type { Paint } from '../types';
import { drawBody } from './bodies';
import { drawEmitter } from './emitters';
import { drawJoint } from './joints';
import { drawSilhouettes } from './silhouettes';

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

/**
 * The same for more bodies than could be copied with every move: the picture is transformed, and
 * not the bodies. Several bodies are always scaled evenly.
 */
export function drawCrowdGhost(paint: Paint, ids: readonly string[], transform: Transform): void {
  const { context, view, visible, palette } = paint;
  const {
    turn,
    scale: [scale],
  } = transform;
  const origin = transformPoint(transform, [0, 0]);
  const corners = [visible.minX, visible.maxX].flatMap((x) =>
    [visible.minY, visible.maxY].map((y): Vec => [x, y]),
  );
  const sources = corners.map((corner) =>
    vecScale(poseUnapply({ position: origin, angle: turn }, corner), 1 / scale),
  );
  const shown = placesInBoth(placesOf(view, ids), bodiesNear(view, boundsOfPoints(sources)));
  context.save();
  context.translate(...origin);
  context.rotate(turn);
  context.scale(scale, scale);
  drawSilhouettes({ ...paint, pixel: paint.pixel / scale }, shown, palette.accent);
  context.restore();
}
