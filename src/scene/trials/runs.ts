import { memoize } from '../../geometry/memo';
import {
  jointSubject,
  type Plot,
  plotSubjects,
  type Subject,
  subjectJoint,
} from '../model/measures';
import {
  type Curve,
  type KeptRun,
  type LineName,
  type NamedNumber,
  TRIAL_LIMITS,
  type Trials,
} from '../model/trials';
import type { Scene } from '../model/types';
import { STEPS_PER_SECOND } from '../model/units';
import { isSameSetup, setupChanges, setupValue } from './changes';
import { curveValues } from './curve';
import type { Values } from './measure';

/** A run before it has its place among the kept ones. */
export type NewRun = Omit<KeptRun, 'number' | 'passing'>;

/** Each quantity of each body, and the tension of each joint. */
export function plotLineNames(plot: Plot): LineName[] {
  return plotSubjects(plot).flatMap((subject): LineName[] => {
    const joint = subjectJoint(subject);
    if (joint !== undefined) return [{ quantity: 'tension', joint }];
    const of = subject === null ? {} : { body: subject };
    return [...new Set(plot.quantities)].map((quantity) => ({ quantity, ...of }));
  });
}

/** Each line once, where it first comes. */
export function distinctLines(lines: readonly LineName[]): LineName[] {
  return lines.filter((line, at) => lines.findIndex((other) => isSameLine(line, other)) === at);
}

/** Those that are plotted, and then those that only kept runs have. */
export function measurableLines({ plots, trials }: Scene): LineName[] {
  const kept = (trials?.runs ?? [])
    .flatMap(({ curves }) => curves)
    .map(({ exponent: _exponent, samples: _samples, ...line }) => line);
  return distinctLines([...plots.flatMap(plotLineNames), ...kept]);
}

export function lineSubject({ body, joint }: LineName): Subject {
  return joint === undefined ? (body ?? null) : jointSubject(joint);
}

export function isSameLine(a: LineName, b: LineName): boolean {
  return a.quantity === b.quantity && lineSubject(a) === lineSubject(b);
}

export function runCurve({ curves }: NewRun, line: LineName): Curve | undefined {
  return curves.find((curve) => isSameLine(curve, line));
}

/** The curve's samples in a span of seconds, or null if it ends before the span does. */
export function spanValues(curve: Curve, span?: Trials['span']): Values | null {
  const values = curveValues(curve);
  if (!span) return values;
  const [from, to] = span.map((time) => Math.round(time * STEPS_PER_SECOND));
  return to! < values.length ? values.slice(from, to! + 1) : null;
}

/** Each with all the numbers of its start. */
export const trialRuns = memoize(({ shared = [], runs = [] }: Trials): readonly KeptRun[] =>
  runs.map((run) => ({ ...run, values: [...run.values, ...shared] })),
);

/** Writes what the runs have in common only once. */
export function withRuns(trials: Trials, runs: readonly KeptRun[]): Trials {
  const { shared: _shared, runs: _runs, ...settings } = trials;
  if (runs.length === 0) return settings;
  const isShared = (one: NamedNumber): boolean =>
    runs.every((run) => setupValue(run, one) === one.value);
  return {
    ...settings,
    shared: runs[0]!.values.filter(isShared),
    runs: runs.map((run) => ({ ...run, values: run.values.filter((one) => !isShared(one)) })),
  };
}

export function nextRunNumber(runs: readonly KeptRun[]): number {
  return Math.max(0, ...runs.map(({ number }) => number)) + 1;
}

export function settled({ passing: _passing, ...run }: KeptRun): KeptRun {
  return run;
}

/** Of two curves of one line from one setup, the shorter is the beginning of the longer. */
export function longestCurves(old: NewRun, run: NewRun): Curve[] {
  const longer = (curve: Curve): Curve => {
    const other = runCurve(run, curve);
    return other && curveValues(other).length > curveValues(curve).length ? other : curve;
  };
  const added = run.curves.filter((curve) => !runCurve(old, curve));
  return [...old.curves.map(longer), ...added].slice(0, TRIAL_LIMITS.lines);
}

/**
 * A repeat of a kept run only lengthens it. A run that nobody asked to keep is `passing`, and gives
 * way to the next, unless they differ in just one value: then they are a series, and both stay.
 * The result may be past the limit.
 */
export function runsWith(runs: readonly KeptRun[], run: NewRun, asked: boolean): KeptRun[] {
  const twin = runs.find((old) => isSameSetup(old, run));
  if (twin) {
    const curves = longestCurves(twin, run);
    return runs.with(runs.indexOf(twin), { ...(asked ? settled(twin) : twin), curves });
  }
  const compares = (old: KeptRun): boolean => {
    const { count, other } = setupChanges([old, run]);
    return count === 1 && !other;
  };
  const staying = runs.filter((old) => !old.passing || compares(old)).map(settled);
  const passing = !asked && !staying.some(compares);
  return [...staying, { number: nextRunNumber(staying), ...(passing && { passing }), ...run }];
}
