import type uPlot from 'uplot';
import type { Palette } from '../../canvas/types';
import type { Clock } from '../../scene/model/clock';
import type { Span } from './lines';

export interface Marks {
  readonly cursor: number;
  readonly selected: Span | null;
  readonly cuts: readonly number[];
  readonly collisions: readonly number[];
}

/** Past this many, collisions get only their triangles, or their lines would hide the plot. */
const MOST_COLLISION_LINES = 24;

/** Draws over the lines, in CSS px. */
export function drawMarks(chart: uPlot, marks: Marks, palette: Palette, clock: Clock): void {
  const { ctx: context, bbox } = chart;
  const density = devicePixelRatio;
  const [width, height] = [bbox.width / density, bbox.height / density];
  const xOf = (step: number): number => chart.valToPos(clock.seconds(step), 'x');
  const inView = (step: number): boolean => xOf(step) >= -0.5 && xOf(step) <= width + 0.5;

  const rule = (step: number, color: string, opacity: number): void => {
    context.fillStyle = color;
    context.globalAlpha = opacity;
    context.fillRect(xOf(step) - 0.75, 0, 1.5, height);
    context.globalAlpha = 1;
  };
  const triangle = (step: number, color: string, base: number, tip: number): void => {
    context.beginPath();
    context.moveTo(xOf(step) - 4, base);
    context.lineTo(xOf(step) + 4, base);
    context.lineTo(xOf(step), tip);
    context.fillStyle = color;
    context.fill();
  };

  context.save();
  context.translate(bbox.left, bbox.top);
  context.scale(density, density);
  if (marks.selected) {
    const [left, right] = marks.selected.map((step) => Math.max(0, Math.min(width, xOf(step))));
    context.fillStyle = palette.accent;
    context.globalAlpha = 0.16;
    context.fillRect(left!, 0, right! - left!, height);
    context.globalAlpha = 1;
  }
  for (const step of marks.collisions) {
    if (marks.collisions.length <= MOST_COLLISION_LINES) rule(step, palette.muted, 0.25);
    triangle(step, palette.muted, height, height - 7);
  }
  for (const step of marks.cuts.filter(inView)) {
    rule(step, palette.danger, 0.5);
    triangle(step, palette.danger, 0, 7);
  }
  if (inView(marks.cursor)) rule(marks.cursor, palette.accent, 1);
  context.restore();
}
