import type { Measure } from '../../scene/model/trials';
import { measureValues, type SampleTime, type Values } from '../../scene/trials/measure';
import { numberToText } from '../kit/number-text';
import type { QuantityText } from './quantities';

export const MEASURE_LABELS: Readonly<Record<Measure, string>> = {
  period: 'Period',
  slope: 'Slope',
  mean: 'Mean',
  peak: 'Peak',
  amplitude: 'Amplitude',
  impulse: 'Impulse',
};

/** The unit of a measure of a quantity, and what turns its SI value into that. Only a force has an impulse. */
export function measureUnit(
  measure: Measure,
  { unit, factor, slopeUnit, slopeFactor, impulse }: QuantityText,
): { unit: string; factor: number } | undefined {
  return {
    period: { unit: 's', factor: 1 },
    slope: { unit: slopeUnit, factor: slopeFactor },
    mean: { unit, factor },
    peak: { unit, factor },
    amplitude: { unit, factor: Math.abs(factor) },
    impulse,
  }[measure];
}

/** In `measureUnit`, with an engine's jitter as 0. */
export function shownMeasure(
  measure: Measure,
  values: Values,
  shown: QuantityText,
  time?: SampleTime,
): number | null {
  const [value, unit] = [
    measureValues(measure, values, shown.stepMeans, time),
    measureUnit(measure, shown),
  ];
  if (value === null || !unit) return null;
  return Math.abs(value) < shown.least ? 0 : value * unit.factor;
}

/** With a true minus sign. */
export function readingText(value: number): string {
  return numberToText(value).replace(/^-/, '−');
}
