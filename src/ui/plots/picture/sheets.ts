import type uPlot from 'uplot';
import { readPalette } from '../../../canvas/painting/palette';
import type { Editor } from '../../../editor/editor';
import type { UnitSystem } from '../../../scene/model/unit-systems';
import { chartOptions } from '../chart';
import { drawMarks } from '../chart-marks';
import {
  collisionSteps,
  cutSteps,
  FAINT_OPACITY,
  type Line,
  shownValues,
  type Span,
  spanSeconds,
  spanSteps,
} from '../lines';
import { quantitiesTitle } from '../quantities';
import type { Axis, fittedLine } from '../trials/axes';
import { type Comparison, legendGroups } from '../trials/comparison';
import { type Dot, scatterData, scatterOptions } from '../trials/scatter';
import { axisHeading } from '../trials/table';
import type { LegendEntry } from './legend';
import type { Sheet } from './save-sheet';

/** One for each unit, in the order of the chart's axes. */
function valueLabels(lines: readonly Line[], units: UnitSystem): string[] {
  return [...new Set(lines.map(({ shown }) => shown.unit))].map((unit) => {
    const own = lines.filter(({ shown }) => shown.unit === unit);
    const quantities = [...new Set(own.map(({ quantity }) => quantity))];
    return axisHeading(quantitiesTitle(quantities, units), unit);
  });
}

/** A plot against time, as the panel has it in view, without the cursor. */
export function plotSheet(
  editor: Editor,
  title: string,
  lines: readonly Line[],
  span: Span,
  comparison: Comparison | null,
  units: UnitSystem,
): Sheet {
  const palette = readPalette();
  const samples = editor.samples.getState();
  const { scene, run, clock } = editor.work.getState();
  const cuts = cutSteps(run, lines).filter((step) => step >= span[0] && step <= span[1]);
  const collisions = collisionSteps(samples, lines, span);
  const marks = { cursor: -Infinity, selected: null, cuts, collisions };
  const hooks = { draw: [(chart: uPlot) => drawMarks(chart, marks, palette, clock)] };

  const legend = legendGroups(lines, comparison, scene, units).flatMap((group) =>
    group.lines.map(({ label, color, dash, kept }): LegendEntry => ({
      label: group.label ? `${label} · ${group.label}` : label,
      mark: 'line',
      color,
      dash,
      opacity: kept?.faint ? FAINT_OPACITY : 1,
    })),
  );
  if (cuts.length > 0) legend.push({ label: 'Cut', mark: 'down', color: palette.danger });
  if (collisions.length > 0) legend.push({ label: 'Collision', mark: 'up', color: palette.muted });
  return {
    title,
    options: { ...chartOptions(lines, palette, () => spanSeconds(span, clock)), hooks },
    data: [
      spanSteps(span).map(clock.seconds),
      ...lines.map((line) => shownValues(samples, line, span)),
    ],
    axisLabels: ['Time (s)', ...valueLabels(lines, units)],
    legend,
    palette,
  };
}

/** The trials' points, and the line that fits them. */
export function trialsSheet(
  x: Axis,
  y: Axis,
  dots: readonly Dot[],
  fit: ReturnType<typeof fittedLine>,
): Sheet {
  const palette = readPalette();
  const legend: LegendEntry[] = [];
  if (dots.some(({ kept }) => kept))
    legend.push({ label: 'Kept runs', mark: 'dot', color: palette.accent });
  if (dots.some(({ kept }) => !kept))
    legend.push({ label: 'Not kept yet', mark: 'ring', color: palette.accent });
  if (fit) {
    const label = [fit.equation, fit.remark].filter(Boolean).join('   ');
    legend.push({ label, mark: 'line', color: palette.muted });
  }
  return {
    title: `${y.label} against ${x.label}`,
    options: scatterOptions(palette, () => dots),
    data: scatterData(dots, fit),
    axisLabels: [x, y].map(({ label, unit }) => axisHeading(label, unit)),
    legend,
    palette,
  };
}
