import { poseApply } from '../../../geometry/pose';
import type { Segment, Vec } from '../../../geometry/types';
import { vecAdd, vecLength, vecRotate, vecScale } from '../../../geometry/vec';
import { usualWeight } from '../../../scene/arranging/new-forces';
import type { Push } from '../../../scene/model/forces';
import type { Body } from '../../../scene/model/types';
import { STEPS_PER_SECOND } from '../../../scene/model/units';
import { keyedDrive } from '../../../scene/run/keys';
import type { View } from '../../../scene/view/view';
import { bodyCentre } from '../../../scene/view/placement';
import { keyCap } from '../../../browser/key-names';
import { atScreenScale, dashed, drawArrow, drawDot, strokePath } from '../../painting/marks';
import { traceLine } from '../../painting/trace';
import type { Paint, Stage } from '../../types';
import { pointAround } from '../joints';
import { ringRadius } from './ring';

/** CSS px. An arrow grows as the root of its force, so that weak and strong ones both fit. */
const ARROW = { ofWeight: 64, shortest: 20, longest: 260 };
/** CSS px between a body and the arrow of its torque, which so hides none of it. */
const TORQUE_GAP = 7;
/** rad */
const TORQUE_SWEEP = 2.2;

/** The share of its full strength that it gives over the coming step, to a hundredth. */
export function pushLevel(push: Push, { step, keys: held }: View): number {
  const { from, until = Infinity, period, phase = 0, keys } = push;
  const time = step / STEPS_PER_SECOND;
  if (time < from || time >= until) return 0;
  const drive = keys ? keyedDrive(keys, held) : 1;
  return period ? drive * Math.sin(2 * Math.PI * (time / period + phase)) : drive;
}

export function pushOrigin({ anchor }: Push, body: Body): Vec {
  return anchor ? poseApply(body, anchor) : bodyCentre(body);
}

/** At full strength. It has no length if the push is only a torque. */
export function pushArrow({ view, pixel }: Stage, push: Push, body: Body): Segment {
  const from = pushOrigin(push, body);
  const size = vecLength(push.force);
  if (size === 0) return [from, from];
  const wanted = ARROW.ofWeight * Math.sqrt(size / usualWeight(view, body));
  const length = Math.min(ARROW.longest, Math.max(ARROW.shortest, wanted)) * pixel;
  const force = push.local ? vecRotate(push.force, body.angle) : push.force;
  return [from, vecAdd(from, vecScale(force, length / size))];
}

/** N, for an arrow of this many scene px. */
export function forceOfArrow({ view, pixel }: Stage, body: Body, length: number): number {
  return usualWeight(view, body) * (length / pixel / ARROW.ofWeight) ** 2;
}

/** In scene px, about the centre of mass. */
export function torqueRadius(body: Body, pixel: number): number {
  return ringRadius(body, pixel) + TORQUE_GAP * pixel;
}

/** Over the top of the body. `share` is negative for anticlockwise. */
function drawTorque(paint: Paint, body: Body, share: number, color: string): void {
  const { context, pixel } = paint;
  const [centre, radius] = [bodyCentre(body), torqueRadius(body, pixel)];
  const [from, to] = [-1, 1].map((side) => (side * share * TORQUE_SWEEP - Math.PI) / 2);
  const back = to! - (Math.sign(share) * 7 * pixel) / radius;
  const barb = (side: number): Vec => pointAround(centre, back, radius + side * 4 * pixel);
  context.beginPath();
  context.arc(...centre, radius, from!, to!, share < 0);
  traceLine(context, [barb(-1), pointAround(centre, to!, radius), barb(1)]);
  strokePath(paint, color, 2);
}

function drawKeys(paint: Paint, keys: readonly string[], at: Vec, color: string): void {
  const { context, palette, view } = paint;
  atScreenScale(paint, at, () => {
    context.font = `600 10px ${palette.font}`;
    const widths = keys.map((code) => Math.max(15, context.measureText(keyCap(code)).width + 7));
    let left = -widths.reduce((sum, width) => sum + width + 2, -2) / 2;
    keys.forEach((code, index) => {
      const [width, held] = [widths[index]!, view.keys.includes(code)];
      context.beginPath();
      context.roundRect(left, -7.5, width, 15, 3);
      context.fillStyle = held ? color : palette.background;
      context.fill();
      strokePath({ ...paint, pixel: 1 }, color, 1);
      context.fillStyle = held ? palette.background : color;
      context.fillText(keyCap(code), left + width / 2, 0.5);
      left += width + 2;
    });
  });
}

/** Solid for what it gives now, which is `level` times its force, over a dashed arrow for the whole. */
export function drawPush(paint: Paint, push: Push, body: Body, level: number, color: string): void {
  const { context, pixel } = paint;
  const [from, to] = pushArrow(paint, push, body);
  const arrow: Vec = [to[0] - from[0], to[1] - from[1]];
  const drawAt = (share: number): void => {
    drawArrow(paint, from, vecAdd(from, vecScale(arrow, share)), color);
    if (push.torque !== 0) drawTorque(paint, body, share * Math.sign(push.torque), color);
  };
  if (level !== 1) {
    context.globalAlpha = 0.45;
    dashed(paint, () => drawAt(1));
    context.globalAlpha = 1;
  }
  if (level !== 0) drawAt(level);
  drawDot(paint, from, 2.5, color);
  if (!push.keys) return;
  const length = vecLength(arrow);
  const beyond =
    length > 0
      ? vecAdd(to, vecScale(arrow, (28 * pixel) / length))
      : vecAdd(bodyCentre(body), [0, -torqueRadius(body, pixel) - 14 * pixel]);
  drawKeys(paint, push.keys, beyond, color);
}
