import { isHoop } from '../../geometry/hoop';
import { memoize } from '../../geometry/memo';
import { partPose } from '../../geometry/pose';
import { shapeIsPrimitive } from '../../geometry/shape';
import type { Compound, Pose, Shape } from '../../geometry/types';
import type { Body } from '../../scene/model/types';
import { bodiesNear, bodyRadii } from '../../scene/view/near';
import { sensorPose } from '../../scene/view/placement';
import { MOTION, viewPose } from '../../scene/view/view';
import { sameInk, colliderInk, type Ink } from '../painting/ink';
import { dashed, strokePath } from '../painting/marks';
import { fillRule, traceCorners, traceShape, TURN } from '../painting/trace';
import type { Paint } from '../types';
import { STAMP_RADIUS, stampBodies } from './crowd';
import { fluidRegions } from './forces/regions';
import { hatchPattern } from './hatch';
import { drawHoopFace, drawTrack } from './curves';
import { drawBelt, drawPaths, drawSolidSide } from './platforms';

/** How strongly to draw a body or an attached sensor, from 0 to 1. */
export type Opacity = (collider: { readonly id: string; readonly filter: string }) => number;

/** With more bodies than this in view, small boxes and balls get a fill and nothing else: edges cost more. */
export const CROWD = 500;
/** The radius, in CSS px, from which a body gets its edge. */
const EDGE_FROM = { alone: 2.5, inCrowd: 24 };
/** With more bodies than this in view, the tiniest are stamped. */
const STAMP_FROM = 1000;
const EDGE_WIDTH = 1.5;
const SEAM_OPACITY = 0.3;
const SPIN_MARK_FROM = 6;

/** The indices of the bodies that may be in view, back to front. */
export const visibleBodies = memoize(({ view, visible }: Paint): readonly number[] =>
  bodiesNear(view, visible),
);

const sensorBearers = memoize((bodies: readonly Body[]): readonly boolean[] =>
  bodies.map((body) => body.sensor || body.sensors.length > 0),
);

/** The radii, in scene px, at which the drawing of a box or a ball changes. */
export interface Detail {
  readonly edgeFrom: number;
  readonly stampBelow: number;
}

export function detailOf(paint: Paint): Detail {
  const { length } = visibleBodies(paint);
  return {
    edgeFrom: (length > CROWD ? EDGE_FROM.inCrowd : EDGE_FROM.alone) * paint.pixel,
    stampBelow: length > STAMP_FROM ? STAMP_RADIUS / paint.context.getTransform().a : 0,
  };
}

/** Draws all the solid bodies in view. */
export type SolidsLayer = (paint: Paint, opacity?: Opacity) => void;

export const drawVisibleSolids: SolidsLayer = (paint, opacity) =>
  drawSolids(paint, visibleBodies(paint), detailOf(paint), opacity);

export function drawBodies(paint: Paint, opacity?: Opacity, solids = drawVisibleSolids): void {
  const { context, view } = paint;
  drawPaths(paint);
  solids(paint, opacity);
  const bears = sensorBearers(view.bodies);
  for (const index of visibleBodies(paint)) {
    if (bears[index]) drawSensorsOf(paint, view.bodies[index]!, viewPose(view, index), opacity);
  }
  context.globalAlpha = 1;
}

/** Those of the bodies that are not sensors. */
export function drawSolids(
  paint: Paint,
  indices: readonly number[],
  { edgeFrom, stampBelow }: Detail,
  opacity?: Opacity,
): void {
  const { context, view, palette, pixel } = paint;
  const { bodies, motions, settings } = view;
  const radii = bodyRadii(bodies);
  const tiny: number[] = [];
  /** The body whose colour the context is filling with. */
  let filling: Body | undefined;
  for (const index of indices) {
    const body = bodies[index]!;
    const { shape } = body;
    if (body.sensor) continue;
    const primitive = shapeIsPrimitive(shape) && !isHoop(shape);
    if (radii[index]! < stampBelow && !body.static && primitive) {
      tiny.push(index);
      continue;
    }
    if (opacity) context.globalAlpha = opacity(body);
    // Pieces are polygons, and a cut cannot be seen without their edges.
    const least = primitive ? edgeFrom : EDGE_FROM.alone * pixel;
    if (body.static || radii[index]! >= least) {
      drawSolid(paint, body, viewPose(view, index), colliderInk(body, settings.filters, palette));
      filling = undefined;
      continue;
    }
    // Setting a style parses it, even when it is the same.
    if (!sameInk(filling, body)) {
      context.fillStyle = colliderInk(body, settings.filters, palette).color;
      filling = body;
    }
    const at = index * MOTION.stride;
    const x = motions[at + MOTION.x]!;
    const y = motions[at + MOTION.y]!;
    context.beginPath();
    if (primitive && shape.type === 'circle') context.arc(x, y, shape.radius, 0, TURN);
    else if (shape.type === 'box') traceCorners(context, shape, x, y, motions[at + MOTION.angle]!);
    else traceShape(context, shape, viewPose(view, index));
    // Naming the rule costs time, and only holes need it.
    if (primitive) context.fill();
    else context.fill(fillRule(shape));
  }
  stampBodies(context, view, tiny, (sheet, body, last) => {
    if (!sameInk(last, body)) sheet.setColor(colliderInk(body, settings.filters, palette).color);
    sheet.setOpacity(opacity?.(body) ?? 1);
  });
}

/** One body in full, at its own pose. */
export function drawBody(paint: Paint, body: Body): void {
  const ink = colliderInk(body, paint.view.settings.filters, paint.palette);
  if (!body.sensor) drawSolid(paint, body, body, ink);
  drawSensorsOf(paint, body, body);
}

function solidFill({ context }: Paint, body: Body, pose: Pose, ink: Ink): string | CanvasPattern {
  if (!body.static) return ink.fill;
  // Hatching would hide a belt's marks.
  return body.surfaceSpeed ? ink.wash : hatchPattern(context, ink, body.motion && pose.position);
}

function drawSolid(paint: Paint, body: Body, pose: Pose, ink: Ink): void {
  const { context, pixel } = paint;
  const { shape } = body;
  if (shape.type === 'track') return drawTrack(paint, body, pose, ink);
  const turns = !body.static || !!body.motion?.spin;
  if (isHoop(shape)) drawHoopFace(paint, shape, pose, ink, turns);
  context.beginPath();
  traceShape(context, shape, pose);
  context.fillStyle = solidFill(paint, body, pose, ink);
  context.fill(fillRule(shape));
  if (turns && shape.type === 'circle' && shape.radius >= SPIN_MARK_FROM * pixel) {
    const [x, y] = pose.position;
    const dx = Math.cos(pose.angle) * shape.radius;
    const dy = Math.sin(pose.angle) * shape.radius;
    const from = shape.innerRadius ? shape.innerRadius / shape.radius : 0.62;
    context.moveTo(x + from * dx, y + from * dy);
    context.lineTo(x + dx, y + dy);
  }
  const stroke = (): void => strokePath(paint, ink.edge, EDGE_WIDTH);
  if (body.oneWay) {
    dashed(paint, stroke);
    drawSolidSide(paint, body, pose, ink);
  } else stroke();
  if (body.surfaceSpeed) drawBelt(paint, body, pose, ink);
  if (shape.type === 'compound') drawSeams(paint, shape, pose, ink);
}

/** Each part's own outline, faint enough not to pass for a cut. */
function drawSeams(paint: Paint, { parts }: Compound, pose: Pose, ink: Ink): void {
  paint.context.beginPath();
  for (const part of parts) traceShape(paint.context, part.shape, partPose(part, pose));
  paint.context.save();
  paint.context.globalAlpha *= SEAM_OPACITY;
  strokePath(paint, ink.edge, 1);
  paint.context.restore();
}

function drawSensorsOf(paint: Paint, body: Body, pose: Pose, opacity?: Opacity): void {
  const { context, view, palette } = paint;
  const placed = body.sensors.map((sensor) => [sensor, sensorPose(sensor, pose)] as const);
  // A fluid's region is drawn as the fluid.
  const zone = body.sensor && !fluidRegions(view.forces).has(body.id);
  for (const [sensor, at] of zone ? [[body, pose] as const, ...placed] : placed) {
    if (opacity) context.globalAlpha = opacity(sensor);
    const ink = colliderInk(sensor, view.settings.filters, palette);
    drawSensor(paint, sensor.shape, at, ink, view.touchedSensors.has(sensor.id));
  }
}

function drawSensor(paint: Paint, shape: Shape, pose: Pose, ink: Ink, lit: boolean): void {
  const { context } = paint;
  context.beginPath();
  traceShape(context, shape, pose);
  context.fillStyle = ink.color + (lit ? '66' : '14');
  if (shape.type !== 'track') context.fill(fillRule(shape));
  dashed(paint, () => strokePath(paint, lit ? ink.edge : ink.color, lit ? 2.5 : EDGE_WIDTH));
}
