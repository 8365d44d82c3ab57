import type { Segment, Vec } from '../../geometry/types';
import { vecAdd, vecDistance, vecLerp, vecScale, vecSub } from '../../geometry/vec';
import type { Joint } from '../../scene/model/types';
import { jointEnds } from '../../scene/view/placement';
import { drawCross, drawDot, drawLine, drawRing, strokePath } from '../painting/marks';
import { traceLine } from '../painting/trace';
import type { Paint } from '../types';

/** CSS px. */
const COIL_RADIUS = 6;
const POINTS_PER_COIL = 12;

/** A helix seen from a little to one side. The number of coils is fixed, so stretching shows. */
function coilPoints([from, to]: Segment, restLength: number, pixel: number): Vec[] {
  const length = vecDistance(from, to);
  if (length < 4 * pixel) return [from, to];
  const along = vecScale(vecSub(to, from), (COIL_RADIUS * pixel) / length);
  const across: Vec = [-along[1], along[0]];
  const coils = Math.min(24, Math.max(5, Math.round(restLength / 14))) + 0.5;
  const lead = Math.min(0.2, (14 * pixel) / length);
  const count = coils * POINTS_PER_COIL;
  const points = [from];
  for (let i = 0; i <= count; i++) {
    const phase = (2 * Math.PI * i) / POINTS_PER_COIL;
    const onAxis = vecLerp(from, to, lead + ((1 - 2 * lead) * i) / count);
    const loop = vecAdd(vecScale(across, Math.sin(phase)), vecScale(along, -0.5 * Math.cos(phase)));
    points.push(vecAdd(onAxis, loop));
  }
  return [...points, to];
}

/** A small bracket, where a joint is fixed to the world. */
function drawMount(paint: Paint, [x, y]: Vec, color: string): void {
  const { context, pixel } = paint;
  context.beginPath();
  traceLine(context, [
    [x - 6 * pixel, y - 9 * pixel],
    [x, y],
    [x + 6 * pixel, y - 9 * pixel],
  ]);
  traceLine(context, [
    [x - 10 * pixel, y - 9 * pixel],
    [x + 10 * pixel, y - 9 * pixel],
  ]);
  strokePath(paint, color, 1.5);
}

/** A rivet between two bodies, and a screw into the world. */
function drawPin(paint: Paint, at: Vec, color: string, toWorld: boolean): void {
  drawRing(paint, at, 5.5, color);
  if (toWorld) drawCross(paint, at, 2, color);
  else drawDot(paint, at, 2, color);
}

/** A line through the points, with an eye at each end. */
function drawLink(
  paint: Paint,
  joint: Joint,
  points: readonly Vec[],
  color: string,
  width: number,
): void {
  const [from, to] = [points[0]!, points.at(-1)!];
  drawLine(paint, points, color, width);
  if (joint.b === undefined) drawMount(paint, to, color);
  for (const end of [from, to]) drawRing(paint, end, 3, color);
}

export function drawJoint(paint: Paint, joint: Joint, ends: Segment, color: string): void {
  switch (joint.type) {
    case 'pin':
      return drawPin(paint, ends[1], color, joint.b === undefined);
    case 'rod':
      return drawLink(paint, joint, ends, color, 2.5);
    case 'spring':
      return drawLink(paint, joint, coilPoints(ends, joint.length, paint.pixel), color, 1.5);
    default:
      joint satisfies never;
  }
}

export function drawJoints(paint: Paint): void {
  const { view, visible, palette, pixel } = paint;
  const margin = 12 * pixel;
  for (const joint of view.joints) {
    const ends = jointEnds(view, joint);
    const [[ax, ay], [bx, by]] = ends;
    if (Math.max(ax, bx) < visible.minX - margin || Math.min(ax, bx) > visible.maxX + margin)
      continue;
    if (Math.max(ay, by) < visible.minY - margin || Math.min(ay, by) > visible.maxY + margin)
      continue;
    drawJoint(paint, joint, ends, palette.muted);
  }
}
