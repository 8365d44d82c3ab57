import { filterColor } from '../../filters/palette';
import { type CsvCell, csvText } from '../../formats/csv';
import { type Clock, STEADY_CLOCK } from '../../scene/model/clock';
import {
  plotSubjects,
  subjectCovers,
  type Plot,
  type Quantity,
  type Subject,
} from '../../scene/model/measures';
import { ownColor } from '../../scene/model/tints';
import { type KeptRun, TRIAL_LIMITS } from '../../scene/model/trials';
import type { Scene } from '../../scene/model/types';
import type { UnitSystem } from '../../scene/model/unit-systems';
import type { Run } from '../../scene/run/commands';
import { curveValues } from '../../scene/trials/curve';
import type { Values } from '../../scene/trials/measure';
import { lineSubject, plotLineNames } from '../../scene/trials/runs';
import { sampleCollided, sampleValue, type Samples } from '../../sim/measure/sample';
import { subjectColumnName } from './names';
import { type QuantityText, quantityText, SAMPLED } from './quantities';

/** One quantity of one subject. */
export interface Line {
  readonly quantity: Quantity;
  readonly subject: Subject;
  /** What CSV calls the subject. */
  readonly columnName: string;
  readonly shown: QuantityText;
  /** Says only what tells it from the plot's other lines. */
  readonly label: string;
  readonly color: string;
  /** CSS px. Lines differ in more than colour, and show through each other. */
  readonly dash: readonly number[];
  /** Absent for a line of the present run. */
  readonly kept?: { readonly run: number; readonly values: Values; readonly faint: boolean };
}

/** Steps, both ends included. */
export type Span = readonly [from: number, to: number];

export const FAINT_OPACITY = 0.45;

const DASHES = [[], [8, 4], [2, 4], [10, 4, 2, 4]];

/** The bodies' own colours, if each has one that no other has. */
function ownColors(subjects: readonly Subject[], { bodies, filters }: Scene): string[] | null {
  const colors = subjects.map((subject) => {
    if (subject === null) return filterColor(4);
    const body = bodies.find(({ id }) => id === subject);
    if (!body) return undefined;
    return ownColor(body, filters) ?? filters.find(({ name }) => name === body.filter)?.color;
  });
  const known = colors.filter((color) => color !== undefined);
  return new Set(known).size === subjects.length ? known : null;
}

export function plotLines(
  plot: Plot,
  scene: Scene,
  names: ReadonlyMap<Subject, string>,
  units: UnitSystem,
): Line[] {
  const subjects = plotSubjects(plot);
  const lines = plotLineNames(plot);
  const byBody =
    subjects.length > 1 && lines.every(({ quantity }) => quantity === lines[0]!.quantity);
  const colors = byBody ? ownColors(subjects, scene) : null;
  return lines.map((line, index) => {
    const [subject, { quantity }] = [lineSubject(line), line];
    const [name, shown] = [names.get(subject)!, quantityText(quantity, units)];
    const { label } = shown;
    const both = `${name}: ${label.toLowerCase()}`;
    return {
      subject,
      quantity,
      columnName: subjectColumnName(subject, scene),
      shown,
      label: subjects.length === 1 ? label : byBody ? name : both,
      color: colors?.[index] ?? filterColor(index),
      dash: DASHES[index % DASHES.length]!,
    };
  });
}

/**
 * The same lines in kept runs. Each run has a colour that the plot does not use, except for `twin`,
 * the number of the run that is being repeated: that is a faint copy of the lines themselves.
 */
export function keptLines(lines: readonly Line[], runs: readonly KeptRun[], twin?: number): Line[] {
  const colors = Array.from({ length: TRIAL_LIMITS.runs + lines.length }, (_, at) =>
    filterColor(at),
  ).filter((color) => !lines.some((line) => line.color === color));
  return runs.flatMap(({ number, curves }) =>
    lines.flatMap((line) => {
      const curve = curves.find(
        (one) => one.quantity === line.quantity && lineSubject(one) === line.subject,
      );
      if (!curve) return [];
      const faint = number === twin;
      const color = faint ? line.color : colors[(number - 1) % colors.length]!;
      return { ...line, color, kept: { run: number, values: curveValues(curve), faint } };
    }),
  );
}

export function sampledSpan({ plots: { first, rows } }: Samples): Span {
  return [first, first + rows.length - 1];
}

/** The steps at which any of these lines may have a sample. */
export function drawnSpan(samples: Samples, lines: readonly Line[]): Span {
  const [first, last] = sampledSpan(samples);
  return [first, Math.max(last, ...lines.map(({ kept }) => (kept?.values.length ?? 0) - 1))];
}

export function spanSeconds([from, to]: Span, clock: Clock): [number, number] {
  return [clock.seconds(from), clock.seconds(to)];
}

export function spanSteps([from, to]: Span): number[] {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);
}

/** One sample for each step: null where there is no sample, or no such body. */
export function lineValues(samples: Samples, line: Line, span: Span): (number | null)[] {
  const { kept } = line;
  if (kept) return spanSteps(span).map((step) => kept.values[step] ?? null);
  const { first, rows } = samples.plots;
  const place = samples.subjects.indexOf(line.subject);
  return spanSteps(span).map((step) => {
    const row = rows[step - first];
    return row && place >= 0 ? sampleValue(row, place, line.quantity) : null;
  });
}

/** `lineValues` in the unit that is on screen. */
export function shownValues(samples: Samples, line: Line, span: Span): (number | null)[] {
  return lineValues(samples, line, span).map((value) => value && value * line.shown.factor);
}

export function collisionSteps(samples: Samples, lines: readonly Line[], span: Span): number[] {
  const { first, rows } = samples.plots;
  const places = [...new Set(lines.map(({ subject }) => samples.subjects.indexOf(subject)))];
  return spanSteps(span).filter((step) => {
    const row = rows[step - first];
    return row !== undefined && places.some((place) => sampleCollided(row, place));
  });
}

/** A cut rod or spring is marked on every plot, since the run does not say what hung from it. */
export function cutSteps(run: Run, lines: readonly Line[]): number[] {
  const plotted = (id: string): boolean => lines.some(({ subject }) => subjectCovers(subject, id));
  return run
    .filter(
      (one) =>
        one.type === 'cut' && (one.joints.length > 0 || one.bodies.some(({ id }) => plotted(id))),
    )
    .map(({ step }) => step);
}

/**
 * Every step that is sampled, whatever the plot has in view. The columns up to `event` are always
 * in SI units. A line that the screen shows in others comes again after it, as it is shown.
 */
export function linesCsv(
  samples: Samples,
  lines: readonly Line[],
  run: Run,
  clock = STEADY_CLOCK,
): string {
  const span = sampledSpan(samples);
  const steps = spanSteps(span);
  const collisions = new Set(collisionSteps(samples, lines, span));
  const cuts = new Set(cutSteps(run, lines));
  const event = (step: number): string =>
    [cuts.has(step) && 'cut', collisions.has(step) && 'collision'].filter(Boolean).join(' ');
  const column = (line: Line): CsvCell[] => [
    `${line.columnName}: ${line.shown.label.toLowerCase()} (${line.shown.unit})`,
    ...shownValues(samples, line, span),
  ];
  const columns: CsvCell[][] = [
    ['step', ...steps],
    ['time (s)', ...steps.map(clock.seconds)],
    ...lines.map((line) => column({ ...line, shown: quantityText(line.quantity, SAMPLED) })),
    ['event', ...steps.map(event)],
    ...lines.filter(({ shown }) => shown.factor !== 1).map(column),
  ];
  return csvText(columns[0]!.map((_, row) => columns.map((cells) => cells[row]!)));
}
