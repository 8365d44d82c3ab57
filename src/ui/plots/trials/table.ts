import { csvText } from '../../../formats/csv';
import type { Quantity } from '../../../scene/model/measures';
import type { Curve, LineName, Measure, Trials } from '../../../scene/model/trials';
import type { Scene } from '../../../scene/model/types';
import type { UnitSystem } from '../../../scene/model/unit-systems';
import { type Changes, numberKey, setupChanges } from '../../../scene/trials/changes';
import { measureValues, type Values } from '../../../scene/trials/measure';
import {
  lineSubject,
  longestCurves,
  type NewRun,
  runCurve,
  spanValues,
} from '../../../scene/trials/runs';
import { MEASURE_LABELS, measureUnit, shownMeasure } from '../measures';
import { subjectColumnName } from '../names';
import { quantityText } from '../quantities';
import { type Axis, transformedAxis, transformValue } from './axes';
import { type Comparison, type ShownNumber, shownNumber } from './comparison';

export interface TrialRow {
  readonly number: number;
  readonly kept: boolean;
  /** Restart kept it unasked, and may replace it. */
  readonly passing: boolean;
  /** Whether it is the run on screen. */
  readonly now: boolean;
  /** One for each of the table's `changed`. */
  readonly changed: readonly (number | null)[];
  readonly measured: number | null;
  /** Why there is no measured value. */
  readonly problem: string | null;
  /** The first changed value and the measured one, transformed. */
  readonly x: number | null;
  readonly y: number | null;
}

/** In the units that are on screen. */
export interface TrialTable {
  readonly of: LineName;
  readonly measure: Measure;
  readonly measured: Axis;
  /** The first is what the measured value is plotted against. */
  readonly changed: readonly ShownNumber[];
  /** All that it could be plotted against. */
  readonly choices: readonly ShownNumber[];
  readonly changes: Changes;
  readonly rows: readonly TrialRow[];
  readonly x: Axis | null;
  readonly y: Axis;
}

function suitedMeasure(quantity: Quantity, series: readonly Values[], isForce: boolean): Measure {
  if (series.some((values) => measureValues('period', values) !== null)) return 'period';
  if (isForce || /^acceleration|^pressure|Energy$/.test(quantity)) return 'mean';
  return /^(velocity|speed|spin)/.test(quantity) ? 'slope' : 'peak';
}

/** The chosen number comes first, unless it is only others that differ. */
function changedNames({ against }: Trials, { varied, causes }: Changes): Changes['causes'] {
  if (!against) return causes;
  const others = causes.filter((name) => numberKey(name) !== numberKey(against));
  const differs = varied.some((name) => numberKey(name) === numberKey(against));
  return differs || others.length === 0 ? [against, ...others] : others;
}

/** The present run has a row too, once it has `curves`, unless it repeats a kept one. */
function tableRuns(
  { runs, now, twin, number }: Comparison,
  curves: readonly Curve[],
): (NewRun & { number: number })[] {
  const present = { ...now, number, curves };
  if (twin) return runs.with(runs.indexOf(twin), { ...twin, curves: longestCurves(twin, present) });
  return curves.length > 0 ? [...runs, present] : [...runs];
}

function problemOf(curve: Curve | undefined, measure: Measure, span: Trials['span']): string {
  if (!curve) return 'not plotted';
  const values = spanValues(curve, span);
  if (!values) return `ends before ${Number(span![1].toFixed(2))} s`;
  return measure === 'period' ? 'no period yet' : 'no figure';
}

export function trialTable(
  scene: Scene,
  comparison: Comparison,
  of: LineName,
  presentCurves: readonly Curve[],
  units: UnitSystem,
): TrialTable {
  const { trials = {} } = scene;
  const runs = tableRuns(comparison, presentCurves);
  const curves = runs.map((run) => runCurve(run, of));
  const series = curves.map((curve) => (curve && spanValues(curve, trials.span)) ?? []);
  const shown = quantityText(of.quantity, units);
  const measure =
    trials.measure && measureUnit(trials.measure, shown)
      ? trials.measure
      : suitedMeasure(of.quantity, series, shown.impulse !== undefined);
  const measured = { label: MEASURE_LABELS[measure], unit: measureUnit(measure, shown)!.unit };
  const changes = setupChanges(runs);
  const changed = changedNames(trials, changes).map((name) => shownNumber(name, scene, units));
  const rows = runs.map((run, at): TrialRow => {
    const values = changed.map((number) => number.valueIn(run));
    const value = shownMeasure(measure, series[at]!, shown);
    return {
      number: run.number,
      kept: at < comparison.runs.length,
      passing: comparison.runs[at]?.passing === true,
      now: run.number === comparison.number,
      changed: values,
      measured: value,
      problem: value === null ? problemOf(curves[at], measure, trials.span) : null,
      x: transformValue(values[0] ?? null, trials.x),
      y: transformValue(value, trials.y),
    };
  });
  return {
    of,
    measure,
    measured,
    changed,
    choices:
      changes.varied.length > 0
        ? changes.varied.map((name) => shownNumber(name, scene, units))
        : changed,
    changes,
    rows,
    x: changed[0] ? transformedAxis(changed[0], trials.x) : null,
    y: transformedAxis(measured, trials.y),
  };
}

export function axisHeading(label: string, unit: string): string {
  return unit ? `${label} (${unit})` : label;
}

/** A row for each run: its changed values, the measured one, and each axis that is transformed. */
export function tableCsv(table: TrialTable, scene: Scene, units: UnitSystem): string {
  const { of, changed, measured, x, y } = table;
  const { span, x: ofX, y: ofY } = scene.trials ?? {};
  const quantity = quantityText(of.quantity, units).label.toLowerCase();
  const during = span
    ? ` from ${Number(span[0].toFixed(3))} to ${Number(span[1].toFixed(3))} s`
    : '';
  const what = `${measured.label.toLowerCase()} of ${quantity}${during}`;
  const axes = [...(x && ofX ? [['x', x] as const] : []), ...(ofY ? [['y', y] as const] : [])];
  return csvText([
    [
      'run',
      ...changed.map(({ fullLabel, unit }) => axisHeading(fullLabel, unit)),
      axisHeading(`${subjectColumnName(lineSubject(of), scene)}: ${what}`, measured.unit),
      ...axes.map(([, { label, unit }]) => axisHeading(label.toLowerCase(), unit)),
    ],
    ...table.rows.map((row) => [
      row.number,
      ...row.changed,
      row.measured,
      ...axes.map(([axis]) => row[axis]),
    ]),
  ]);
}
