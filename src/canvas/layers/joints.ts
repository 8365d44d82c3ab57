import { boundsGrow, boundsOfPoints, boundsOverlap } from '../../geometry/bounds';
import { shapeProperties, shapeRadius } from '../../geometry/shape';
import type { Segment, Vec } from '../../geometry/types';
import { vecAdd, vecDistance, vecLerp, vecPerp, vecScale, vecSub } from '../../geometry/vec';
import { pinTurn, sliderRail } from '../../scene/joints/freedom';
import type { Angles, Stance } from '../../scene/joints/kind';
import { jointPath } from '../../scene/joints/path';
import { isSoft } from '../../scene/model/matter-values';
import type { Body, Joint, Pin, Slider } from '../../scene/model/types';
import { jointStance } from '../../scene/view/placement';
import type { View } from '../../scene/view/view';
import { drawArrow, drawCross, drawDot, drawLine, drawRing, strokePath } from '../painting/marks';
import { traceCorners, traceLine } from '../painting/trace';
import type { Paint } from '../types';

/** CSS px. */
const COIL_RADIUS = 6;
export const PULLEY_RADIUS = 11;
const MOTOR_RADIUS = 14;
export const LIMIT_RADIUS = 34;
/** From a rail to the tip of an end stop. */
const STOP_REACH = 9;

const POINTS_PER_COIL = 12;

export function pointAround([x, y]: Vec, bearing: number, radius: number): Vec {
  return [x + radius * Math.cos(bearing), y + radius * Math.sin(bearing)];
}

/** The way that a pin's body reaches out from it, where the limits count from. A wheel's is its x axis. */
export function restBearing(view: View, pin: Pin, angles: Angles): number {
  const shape = view.bodies[view.indexOf.get(pin.a) ?? -1]?.shape;
  const [x, y] = shape ? vecSub(shapeProperties(shape).centroid, pin.anchorA) : [0, 0];
  return (Math.hypot(x, y) < 1 ? 0 : Math.atan2(y, x)) + angles[0] - pinTurn(pin, angles);
}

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

/** An arrow round the pin, the way that its motor turns. */
function drawTurning(paint: Paint, at: Vec, way: number, color: string): void {
  const { context, palette, pixel } = paint;
  const radius = MOTOR_RADIUS * pixel;
  const [from, to] = [-Math.PI / 2 - 2.6 * way, -Math.PI / 2 + 0.7 * way];
  const barb = (share: number): Vec => pointAround(at, to - 0.5 * way, radius * share);
  context.beginPath();
  context.arc(...at, radius, from, to, way < 0);
  traceLine(context, [barb(0.68), pointAround(at, to, radius), barb(1.42)]);
  strokePath(paint, palette.background, 4);
  strokePath(paint, color, 2);
}

/** A motor's marks would hide a wheel that is small on screen. */
function shrunkToFit(paint: Paint, pin: Pin): Paint {
  const { view, pixel } = paint;
  const shape = view.bodies[view.indexOf.get(pin.a) ?? -1]?.shape;
  const fitting = shape ? shapeRadius(shape) / (1.7 * MOTOR_RADIUS) : pixel;
  return { ...paint, pixel: Math.max(0.4 * pixel, Math.min(pixel, fitting)) };
}

/** A rivet between two bodies, and a screw into the world. Its limits are a fan, with a needle. */
function drawPin(paint: Paint, pin: Pin, { ends: [, at], angles }: Stance, color: string): void {
  const { context, pixel, view } = paint;
  if (pin.limits) {
    const [rest, radius] = [restBearing(view, pin, angles), LIMIT_RADIUS * pixel];
    context.beginPath();
    context.moveTo(...at);
    context.arc(...at, radius, rest + pin.limits[0], rest + pin.limits[1]);
    context.closePath();
    context.fillStyle = `${color}33`;
    context.fill();
    strokePath(paint, color, 1);
    drawLine(paint, [at, pointAround(at, rest + pinTurn(pin, angles), radius)], color, 2);
  }
  const marks = pin.motor ? shrunkToFit(paint, pin) : paint;
  if (pin.motor) drawTurning(marks, at, pin.motor.speed < 0 ? -1 : 1, color);
  drawRing(marks, at, 5.5, color);
  if (pin.b === undefined) drawCross(marks, at, 2, color);
  else drawDot(marks, at, 2, color);
}

/** Square, since nothing turns on it. */
function drawPlate(paint: Paint, at: Vec, angle: number, width: number, fill: string): void {
  const { context, pixel } = paint;
  context.beginPath();
  traceCorners(context, { width: width * pixel, height: 12 * pixel }, ...at, angle);
  context.closePath();
  context.fillStyle = fill;
  context.fill();
}

/** A carriage on a rail, which has a stop at each limit. */
function drawSlider(
  paint: Paint,
  slider: Slider,
  { ends, angles }: Stance,
  rail: readonly Vec[],
  color: string,
): void {
  const { context, palette, pixel } = paint;
  const { along } = sliderRail(slider, ends, angles);
  const beside = (at: Vec, ahead: number, aside: number): Vec =>
    vecAdd(at, vecScale(vecAdd(vecScale(along, ahead), vecScale(vecPerp(along), aside)), pixel));
  context.beginPath();
  for (const way of [-1, 1]) {
    const end = rail[way < 0 ? 0 : 1]!;
    traceLine(context, [beside(rail[0]!, 0, 2.5 * way), beside(rail[1]!, 0, 2.5 * way)]);
    if (slider.limits)
      traceLine(context, [beside(end, 0, -STOP_REACH), beside(end, 0, STOP_REACH)]);
  }
  strokePath(paint, color, 1.5);
  drawPlate(paint, ends[0], Math.atan2(along[1], along[0]), 20, palette.background);
  strokePath(paint, color, 1.5);
  if (!slider.motor) return;
  const reach = slider.motor.speed < 0 ? -13 : 13;
  drawArrow(paint, beside(ends[0], -reach, -15), beside(ends[0], reach, -15), color);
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

export function drawPulley(paint: Paint, at: Vec, color: string): void {
  for (const radius of [PULLEY_RADIUS, 8]) drawRing(paint, at, radius, color);
  drawDot(paint, at, 2, color);
}

function drawAlong(
  paint: Paint,
  joint: Joint,
  stance: Stance,
  path: readonly Vec[],
  color: string,
): void {
  const { background } = paint.palette;
  switch (joint.type) {
    case 'pin':
      return drawPin(paint, joint, stance, color);
    case 'rod':
      return drawLink(paint, joint, path, color, isSoft(joint) ? 1 : 2.5);
    case 'spring':
      return drawLink(paint, joint, coilPoints(stance.ends, joint.length, paint.pixel), color, 1.5);
    case 'weld':
      drawLine(paint, path, color, 5);
      for (const end of path) {
        drawPlate(paint, end, stance.angles[0], 12, color);
        strokePath(paint, background, 1.5);
        drawCross(paint, end, 2.5, background);
      }
      return;
    case 'slider':
      return drawSlider(paint, joint, stance, path, color);
    case 'rope':
      drawLink(paint, joint, path, color, 1.5);
      for (const at of joint.pulleys) drawPulley(paint, at, color);
      return;
    default:
      joint satisfies never;
  }
}

/** The `changed` bodies take the place of the view's. */
export function drawJoint(
  paint: Paint,
  joint: Joint,
  color: string,
  changed?: ReadonlyMap<string, Body>,
): void {
  const { view, visible, pixel } = paint;
  const stance = jointStance(view, joint, changed);
  const path = jointPath(joint, stance, view.settings.world.gravity);
  if (boundsOverlap(boundsGrow(visible, LIMIT_RADIUS * pixel), boundsOfPoints(path))) {
    drawAlong(paint, joint, stance, path, color);
  }
}

export function drawJoints(paint: Paint): void {
  for (const joint of paint.view.joints) drawJoint(paint, joint, paint.palette.muted);
}
