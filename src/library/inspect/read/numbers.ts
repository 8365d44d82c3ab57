import type { Vec } from '../../../geometry/types';
import { LIMITS } from '../../../scene/model/limits';

/** Far inside what Matter can compute with, as a mass, a speed or a coefficient. */
export const MOST_AMOUNT = 1e30;

/** The round number that the game gave, before moving and turning wore its last digits. */
export function unworn(value: number): number {
  const round = Math.round(value * 1e4) / 1e4;
  // Adding 0 turns −0, which JSON cannot write, into 0.
  return (Math.abs(round - value) < 1e-9 ? round : value) + 0;
}

export function unwornVec([x, y]: Vec): Vec {
  return [unworn(x), unworn(y)];
}

/** False for NaN too. */
export function isWithinExtent(values: readonly number[]): boolean {
  return values.every((value) => Math.abs(value) <= LIMITS.extent);
}

/** The nearest number that a scene can hold, or `usual` for what is no number. */
export function held(
  value: unknown,
  usual: number,
  complain: () => void,
  least = 0,
  most = MOST_AMOUNT,
): number {
  const number = Number(value);
  if (number >= least && number <= most) return number + 0;
  complain();
  return Number.isNaN(number) ? usual : Math.min(Math.max(number, least), most);
}

/** The fields that differ from their defaults. */
export function unusual<T extends Record<string, number>>(values: T, defaults: T): Partial<T> {
  const entries = Object.entries(values).filter(([key, value]) => value !== defaults[key]);
  return Object.fromEntries(entries) as Partial<T>;
}
