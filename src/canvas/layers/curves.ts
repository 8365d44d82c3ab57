import type { Hoop } from '../../geometry/hoop';
import type { Pose } from '../../geometry/types';
import type { Body } from '../../scene/model/types';
import type { Ink } from '../painting/ink';
import { dashed, outlineShape, strokePath } from '../painting/marks';
import { TURN } from '../painting/trace';
import type { Paint } from '../types';
import { drawBelt, drawSolidSide } from './platforms';

/** CSS px. */
const TRACK_WIDTH = 3;
const SPOKES = 3;

/** A tint over the hole, since nothing can enter it, and spokes that show the hoop turn. */
export function drawHoopFace(
  paint: Paint,
  { innerRadius }: Hoop,
  pose: Pose,
  ink: Ink,
  turns: boolean,
): void {
  const { context } = paint;
  const [x, y] = pose.position;
  context.beginPath();
  context.arc(x, y, innerRadius, 0, TURN);
  context.fillStyle = `${ink.color}14`;
  context.fill();
  if (!turns) return;
  context.beginPath();
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    const angle = pose.angle + (spoke * TURN) / SPOKES;
    context.moveTo(x, y);
    context.lineTo(x + innerRadius * Math.cos(angle), y + innerRadius * Math.sin(angle));
  }
  strokePath(paint, `${ink.color}88`, 1);
}

export function drawTrack(paint: Paint, body: Body, pose: Pose, ink: Ink): void {
  if (body.oneWay) {
    dashed(paint, () => outlineShape(paint, body.shape, pose, ink.edge, TRACK_WIDTH / 2));
    drawSolidSide(paint, body, pose, ink);
  } else outlineShape(paint, body.shape, pose, ink.edge, TRACK_WIDTH);
  if (body.surfaceSpeed) drawBelt(paint, body, pose, ink);
}
