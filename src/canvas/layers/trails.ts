import type { Vec } from '../../geometry/types';
import { TRAIL_STEPS, type Samples } from '../../sim/measure/sample';
import { colliderInk } from '../painting/ink';
import { drawDot, drawLine } from '../painting/marks';
import type { Paint } from '../types';

/** A trail fades in this many stretches. */
const STRETCHES = 6;
/** A dot every tenth of a second shows speed, as a strobe would. */
const STEPS_PER_DOT = 6;
const MOST_DOTTED_TRAILS = 12;

interface Trail {
  readonly firstStep: number;
  readonly points: Vec[];
}

function trailsUpTo({ trails: { first, rows } }: Samples, step: number): Map<string, Trail> {
  const trails = new Map<string, Trail>();
  for (let at = Math.max(first, step - TRAIL_STEPS); at <= step; at++) {
    const row = rows[at - first];
    row?.ids.forEach((id, index) => {
      let trail = trails.get(id);
      // A body that was away, and is back, starts a new trail.
      if (!trail || trail.firstStep + trail.points.length !== at) {
        trails.set(id, (trail = { firstStep: at, points: [] }));
      }
      trail.points.push([row.centres[2 * index]!, row.centres[2 * index + 1]!]);
    });
  }
  return trails;
}

function drawTrail(paint: Paint, trail: Trail, color: string, dotted: boolean): void {
  const length = TRAIL_STEPS / STRETCHES;
  for (let stretch = 0; stretch < STRETCHES; stretch++) {
    const start = paint.view.step - TRAIL_STEPS + stretch * length - trail.firstStep;
    const from = Math.max(0, start);
    const points = trail.points.slice(from, Math.max(0, start + length + 1));
    if (points.length < 2) continue;
    paint.context.globalAlpha = (0.9 * (stretch + 1)) / STRETCHES;
    drawLine(paint, points, color, 1.5);
    if (!dotted) continue;
    points.forEach((point, index) => {
      if ((trail.firstStep + from + index) % STEPS_PER_DOT === 0)
        drawDot(paint, point, 2.25, color);
    });
  }
  paint.context.globalAlpha = 1;
}

export function drawTrails(paint: Paint): void {
  const { view, palette } = paint;
  const trails = trailsUpTo(paint.samples, view.step);
  for (const [id, trail] of trails) {
    const body = view.bodies[view.indexOf.get(id) ?? -1];
    const color = body ? colliderInk(body, view.settings.filters, palette).color : palette.muted;
    drawTrail(paint, trail, color, trails.size <= MOST_DOTTED_TRAILS);
  }
}
