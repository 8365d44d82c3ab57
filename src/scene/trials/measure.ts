import type { Measure } from '../model/trials';
import { STEPS_PER_SECOND } from '../model/units';
import { average, pointsFit } from './fit';
import { periodInSteps } from './period';

/** A sample for each step, or null where there is none. */
export type Values = readonly (number | null)[];

/** Of the sample at an index, in sixtieths of a second. Only a tape's samples may be unevenly apart. */
export type SampleTime = (index: number) => number;

function present(values: Values): number[] {
  return values.filter((value) => value !== null);
}

/** From the first sample to the next gap. */
function unbroken(values: Values): number[] {
  const rest = values.slice(values.findIndex((value) => value !== null));
  return present(rest.includes(null) ? rest.slice(0, rest.indexOf(null)) : rest);
}

const MEASURED: Readonly<Record<Measure, (values: Values, time: SampleTime) => number | null>> = {
  period(values) {
    const steps = periodInSteps(unbroken(values));
    return steps && steps / STEPS_PER_SECOND;
  },
  slope: (values, time) =>
    pointsFit(
      values.flatMap((value, step) =>
        value === null ? [] : [[time(step) / STEPS_PER_SECOND, value]],
      ),
    )?.slope ?? null,
  mean: (values) => average(present(values)),
  peak: (values) => present(values).reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a)),
  amplitude: (values) => (Math.max(...present(values)) - Math.min(...present(values))) / 2,
  impulse(values, time) {
    // A gap within the line hides a force that the engine could not give.
    if (unbroken(values).length < present(values).length) return null;
    const shares = values.map((value, at) => (value ?? 0) * (time(at) - time(at - 1)));
    return shares.reduce((sum, share) => sum + share, 0) / STEPS_PER_SECOND;
  },
};

/**
 * In seconds and the samples' own unit. The peak is the sample that is furthest from 0, and the
 * amplitude is half the range. Null with fewer than two samples, or where there is no period.
 * With `stepMeans`, each sample is the mean over the step before it, as a force's is, so the first
 * lies outside the span.
 */
export function measureValues(
  measure: Measure,
  values: Values,
  stepMeans = measure === 'impulse',
  time: SampleTime = (index) => index,
): number | null {
  if (present(values).length < 2) return null;
  return stepMeans
    ? MEASURED[measure](values.slice(1), (index) => time(index + 1))
    : MEASURED[measure](values, time);
}
