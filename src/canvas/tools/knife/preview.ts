import { boundsOfPoints } from '../../../geometry/bounds';
import { shapeIslands } from '../../../geometry/islands';
import { polygonRings } from '../../../geometry/polygon';
import { poseApply, poseUnapply } from '../../../geometry/pose';
import { ringCrossings } from '../../../geometry/ring';
import { shapeContains } from '../../../geometry/shape';
import type { Vec } from '../../../geometry/types';
import { vecDistance } from '../../../geometry/vec';
import {
  knifeCuts,
  severedSegments,
  strokeBodyCuts,
  type BodyCut,
} from '../../../scene/cutting/plan';
import { bodiesNear } from '../../../scene/view/near';
import { viewPose } from '../../../scene/view/view';
import { dashed, drawDot, drawLine, drawRing, drawTag, strokePath } from '../../painting/marks';
import { traceLine } from '../../painting/trace';
import type { Paint } from '../../types';
import { partingLines } from './stroke';

/** CSS px. A shorter stroke is still a press, and gets no advice. */
const ADVICE_FROM = 12;
/** CSS px. Lifts the advice clear of a finger. */
const ADVICE_ABOVE = 22;

/** The rings of more cuts than this would hide the line. */
const MOST_RINGED = 40;

/** What to say about the body in which the stroke ends, if it ends in one. */
function adviceFor({ view }: Paint, from: Vec, to: Vec): string | undefined {
  const index = bodiesNear(view, boundsOfPoints([to])).findLast((at) =>
    shapeContains(view.bodies[at]!.shape, poseUnapply(viewPose(view, at), to)),
  );
  if (index === undefined) return undefined;
  const body = view.bodies[index]!;
  if (!knifeCuts(view.settings)(body)) {
    return body.static && !view.settings.knife.static
      ? 'Static bodies are spared'
      : `The knife's mask spares ${body.filter}`;
  }
  const pose = viewPose(view, index);
  const rings = shapeIslands(body.shape).flatMap(polygonRings);
  const stroke = [poseUnapply(pose, from), poseUnapply(pose, to)] as const;
  const entered = rings.some((ring) => ringCrossings(ring, ...stroke).length > 0);
  return entered ? 'Keep going to cut through' : 'Start outside a body to cut it';
}

/** The parts of the stroke that start or stop inside a body, and so cut nothing. */
function looseEnds({ view }: Paint, { index, from, to }: BodyCut): Vec[][] {
  const { shape } = view.bodies[index]!;
  const pose = viewPose(view, index);
  const loose = (end: Vec, other: Vec): Vec[][] => {
    if (!shapeContains(shape, end)) return [];
    const reached = shapeIslands(shape)
      .flatMap(polygonRings)
      .flatMap((ring) => ringCrossings(ring, end, other))
      .reduce((a, b) => (vecDistance(end, b) < vecDistance(end, a) ? b : a), other);
    return [[poseApply(pose, end), poseApply(pose, reached)]];
  };
  return [...loose(from, to), ...loose(to, from)];
}

function drawLines(
  paint: Paint,
  lines: readonly (readonly Vec[])[],
  color: string,
  width: number,
): void {
  paint.context.beginPath();
  for (const line of lines) traceLine(paint.context, line);
  strokePath(paint, color, width);
}

/** The stroke, with a gap in each body where it will part, and dashes where it will not. */
export function drawPreview(paint: Paint, from: Vec, to: Vec): void {
  const { view, palette, pixel } = paint;
  const bodies = strokeBodyCuts(view, from, to);
  drawLine(paint, [from, to], palette.accent, 1.5);

  const loose = bodies.flatMap((body) => looseEnds(paint, body));
  drawLines(paint, loose, palette.background, 3.5);
  dashed(paint, () => drawLines(paint, loose, palette.muted, 1.5));

  const parting = partingLines(view, bodies);
  drawLines(paint, parting, palette.background, 7);
  drawLines(paint, parting, palette.accent, 3);
  const ends = parting.length > MOST_RINGED ? [] : parting.flat();
  for (const end of ends) drawRing(paint, end, 3, palette.accent);
  for (const piece of view.joints.flatMap((joint) => severedSegments(view, joint, from, to))) {
    const [severed] = ringCrossings(piece, from, to);
    if (severed) drawRing(paint, severed, 5, palette.accent);
  }

  drawDot(paint, from, 3, palette.accent);
  drawDot(paint, to, 3, palette.accent);
  const advice = vecDistance(from, to) > ADVICE_FROM * pixel && adviceFor(paint, from, to);
  if (advice) drawTag(paint, advice, [to[0], to[1] - ADVICE_ABOVE * pixel]);
}
