import type { Control } from '../../scene/model/player';
import { significant } from '../../scene/model/rounding';
import { fromScene, toScene, type Unit } from '../../scene/model/unit-systems';

/** A slider's range, in the unit on screen. */
export interface ShownRange {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
}

/** Significant digits that hide the noise of a change of unit, such as from radians. */
const DIGITS = 9;
/** A slider with no step of its own has at least this many. */
const LEAST_STEPS = 50;

function tidy(value: number): number {
  return significant(value, DIGITS);
}

/** Where y points up on screen, the ends change places. */
function converted({ min, max, step }: ShownRange, convert: (value: number) => number): ShownRange {
  const ends = [convert(min), convert(max)];
  return {
    min: Math.min(...ends),
    max: Math.max(...ends),
    ...(step !== undefined && { step: Math.abs(convert(step)) }),
  };
}

export function toShown(value: number, unit: Unit): number {
  return tidy(fromScene(value, unit));
}

export function shownRange(control: ShownRange, unit: Unit): ShownRange {
  return converted(control, (value) => toShown(value, unit));
}

export function sceneRange(range: ShownRange, unit: Unit): ShownRange {
  return converted(range, (value) => toScene(value, unit));
}

/** The control's own, or else a power of ten that lands on both ends, or else a hundredth of the range. */
export function shownStep(control: Control, unit: Unit): number {
  const { min, max, step } = shownRange(control, unit);
  if (/^(every|delay)$/.test(control.field)) {
    // Whole steps of time. A hair short, since a browser never passes the end to land on it.
    const span = control.max - control.min;
    const stride = Math.max(1, Math.round(control.step ?? 1));
    return (((max - min) * stride) / span) * (1 - 1e-12);
  }
  if (step !== undefined) return step;
  if (/^(substeps|limit|scatter\.seed)$/.test(control.field)) return 1;
  const coarsest = Math.floor(Math.log10((max - min) / LEAST_STEPS));
  const divides = (one: number): boolean =>
    [min, max].every((end) => Number.isInteger(tidy(end / one)));
  return (
    [coarsest, coarsest - 1].map((power) => Number(`1e${power}`)).find(divides) ??
    significant((max - min) / 100, 15)
  );
}

function roundUp(size: number): number {
  const power = Number(`1e${Math.floor(Math.log10(size))}`);
  return tidy([1, 2, 5, 10].find((times) => times * power >= size)! * power);
}

/** A round range about a value on screen, for an author to start from. */
export function suggestedRange(path: string, value: number, { symbol }: Unit): ShownRange {
  const field = path.replace(/^body\./, '');
  if (field === 'phase') return { min: 0, max: 360 };
  if (field === 'scatter.speed') return { min: 0, max: 100 };
  if (field === 'scatter.angle') return { min: 0, max: symbol === '°' ? 180 : 3 };
  if (field === 'axis' && (symbol !== '°' || Math.abs(value) > 90))
    return symbol === '°' ? { min: -180, max: 180 } : { min: -3.14, max: 3.14 };
  if (field === 'substeps') return { min: 1, max: 16 };
  if (field === 'friction' || field === 'restitution')
    return { min: 0, max: Math.max(1, Math.ceil(value)) };
  if (field === 'shape.innerRadius') return { min: 0, max: value };
  if (symbol === '°' && Math.abs(value) <= 90) return { min: -90, max: 90 };
  const max = roundUp(2 * Math.abs(value) || 5);
  if (field === 'limit' || field === 'scatter.seed') return { min: 1, max: Math.max(10, max) };
  if (field === 'every') return { min: 0.05, max: Math.max(1, max) };
  if (field === 'delay') return { min: 0, max: Math.max(1, max) };
  if (/^(mass|density|length|shape\..*|(motion\.)?period)$/.test(field))
    return { min: tidy(max / 10), max };
  const signed = /\.[01]$|^(angle|angularVelocity|torque|strength)$|(speed|spin)$/i.test(field);
  return { min: value < 0 || (signed && field !== 'gravity.1') ? -max : 0, max };
}
