import { shapeIslands } from '../../geometry/islands';
import { memoize } from '../../geometry/memo';
import { poseApply } from '../../geometry/pose';
import { ringClockwise, ringNext } from '../../geometry/ring';
import { shapeProperties } from '../../geometry/shape';
import type { Pose, Segment, Shape, Vec } from '../../geometry/types';
import { vecAdd, vecDistance, vecScale, vecSub } from '../../geometry/vec';
import type { Body } from '../../scene/model/types';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import { travelShifts } from '../../scene/view/travel';
import { viewCentre } from '../../scene/view/view';
import { colliderInk, type Ink } from '../painting/ink';
import { dashed, drawLine, drawRing, strokePath } from '../painting/marks';
import { fillRule, traceLine, traceShape } from '../painting/trace';
import type { Paint } from '../types';

/** CSS px. */
const CHEVRON = { spacing: 26, arm: 3 };
/** CSS px. On a thinner belt the two runs would mingle, so only the upper one is marked. */
const TWO_RUNS_FROM = 17;
const MOST_CHEVRONS = 400;
/** The cosine of the steepest slope that stops what lands on it, 60°. */
const STEEPEST_TOP = 0.5;

const clockwiseEdges = memoize((shape: Shape): Segment[] =>
  shapeIslands(shape).flatMap(({ outline }) => {
    const ring = ringClockwise(outline);
    return ring.map((corner, index): Segment => [corner, ringNext(ring, index)]);
  }),
);

function placed([from, to]: Segment, pose: Pose): Segment {
  return [poseApply(pose, from), poseApply(pose, to)];
}

/** Arrowheads that go round just inside a conveyor's edge. The step places them, so they rewind. */
export function drawBelt(paint: Paint, body: Body, pose: Pose, ink: Ink): void {
  const { context, pixel, view } = paint;
  const speed = body.surfaceSpeed!;
  const edges = clockwiseEdges(body.shape);
  const perimeter = edges.reduce((sum, edge) => sum + vecDistance(...edge), 0);
  const count = Math.min(Math.round(perimeter / (CHEVRON.spacing * pixel)), MOST_CHEVRONS);
  if (count === 0) return;
  const spacing = perimeter / count;
  const thin = (2 * shapeProperties(body.shape).area) / perimeter < TWO_RUNS_FROM * pixel;
  const moved = (speed * view.step) / STEPS_PER_SECOND;
  let along = moved - spacing * Math.floor(moved / spacing);
  context.save();
  // A track has no inside, so its marks run along its underside.
  if (body.shape.type !== 'track') {
    context.beginPath();
    traceShape(context, body.shape, pose);
    context.clip(fillRule(body.shape));
  }
  context.beginPath();
  for (const edge of edges) {
    const [from, to] = placed(edge, pose);
    const length = vecDistance(from, to);
    const [x, y] = vecScale(vecSub(to, from), 1 / length);
    const at = (ahead: number, inward: number): Vec => {
      const on = along + ahead * Math.sign(speed) * CHEVRON.arm * pixel;
      const depth = inward * CHEVRON.arm * pixel;
      return vecAdd(from, [x * on - y * depth, y * on + x * depth]);
    };
    for (; along < length; along += spacing)
      if (!thin || x > 0) traceLine(context, [at(-1, 0.5), at(0, 1.5), at(-1, 2.5)]);
    along -= length;
  }
  strokePath(paint, ink.edge, 1.5);
  context.restore();
}

/** A heavy line along the edges that face a one-way body's own top. */
export function drawSolidSide(paint: Paint, body: Body, pose: Pose, ink: Ink): void {
  paint.context.beginPath();
  for (const edge of clockwiseEdges(body.shape)) {
    const [across] = vecSub(edge[1], edge[0]);
    if (across > STEEPEST_TOP * vecDistance(...edge)) traceLine(paint.context, placed(edge, pose));
  }
  strokePath(paint, ink.edge, 4);
}

const travellers = memoize((bodies: readonly Body[]): number[] =>
  bodies.flatMap((body, index) => (travelShifts(body, 0).length > 0 ? index : [])),
);

/** The line along which each moving platform's centre goes there and back. */
export function drawPaths(paint: Paint): void {
  const { view, palette } = paint;
  for (const index of travellers(view.bodies)) {
    const body = view.bodies[index]!;
    const { color } = colliderInk(body, view.settings.filters, palette);
    const centre = viewCentre(view, index);
    const ends = travelShifts(body, view.step).map((shift) => vecAdd(centre, shift));
    dashed(paint, () => drawLine(paint, ends, color, 1.5));
    for (const end of ends) drawRing(paint, end, 3, color);
  }
}
