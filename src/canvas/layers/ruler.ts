import { createStore } from 'zustand/vanilla';
import type { Segment, Vec } from '../../geometry/types';
import {
  vecAdd,
  vecDistance,
  vecLerp,
  vecPerp,
  vecScale,
  vecSub,
  vecUnit,
} from '../../geometry/vec';
import { PIXELS_PER_METRE } from '../../scene/model/units';
import { dashed, drawLine, drawTag, strokePath } from '../painting/marks';
import { traceLine } from '../painting/trace';
import { lengthText, slopeText } from '../tools/readouts';
import type { Paint } from '../types';

/** CSS px. */
const ARC_RADIUS = 40;
const LEAST_TICK_SPACING = 6;
const MOST_TICKS = 400;

/** The ruler that is being dragged, which is drawn in place of the scene's. */
export const rulerStore = createStore<{ readonly held: Segment | null }>(() => ({ held: null }));

/** The angle is to the horizontal, so a slope reads the same whichever way it is measured. */
export function rulerReading([from, to]: Segment): string {
  return `${lengthText(vecDistance(from, to))} · ${slopeText(vecSub(to, from))}`;
}

/** A tick every 10 cm, or every metre where those would crowd. The ends and metres are longer. */
function drawScale(paint: Paint, [from, to]: Segment): void {
  const { context, palette, pixel } = paint;
  const length = vecDistance(from, to);
  const across = vecScale(vecPerp(vecUnit(vecSub(to, from))), pixel);
  const tick = (at: Vec, size: number): void =>
    traceLine(context, [vecAdd(at, vecScale(across, size)), vecAdd(at, vecScale(across, -size))]);
  const spacing = [PIXELS_PER_METRE / 10, PIXELS_PER_METRE].find(
    (one) => one >= LEAST_TICK_SPACING * pixel && length / one <= MOST_TICKS,
  );
  context.beginPath();
  traceLine(context, [from, to]);
  tick(from, 8);
  tick(to, 8);
  for (let along = spacing ?? length; along < length; along += spacing!) {
    tick(vecLerp(from, to, along / length), along % PIXELS_PER_METRE === 0 ? 6 : 2.5);
  }
  strokePath(paint, palette.accent, 1.5);
}

function drawAngle(paint: Paint, [from, to]: Segment): void {
  const { context, palette, pixel } = paint;
  const [dx, dy] = vecSub(to, from);
  const level = dx < 0 ? Math.PI : 0;
  dashed(paint, () => drawLine(paint, [from, [to[0], from[1]], to], palette.muted, 1));
  context.beginPath();
  const radius = Math.min(ARC_RADIUS * pixel, vecDistance(from, to) / 2);
  context.arc(...from, radius, level, Math.atan2(dy, dx), dx < 0 !== dy < 0);
  strokePath(paint, palette.accent, 1.5);
}

export function drawRuler(paint: Paint): void {
  const ruler = rulerStore.getState().held ?? paint.view.settings.overlays.ruler;
  if (!ruler || vecDistance(...ruler) === 0) return;
  if (ruler[0][1] !== ruler[1][1]) drawAngle(paint, ruler);
  drawScale(paint, ruler);
  drawTag(paint, rulerReading(ruler), vecLerp(...ruler, 0.5));
}
