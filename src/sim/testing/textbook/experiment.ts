import type { Vec } from '../../../geometry/types';
import { STEPS_PER_SECOND } from '../../../scene/model/units';
import type { Simulation } from '../simulation';

export const EARTH = 981;

/** Opens a scene on the engine under test, with the default substeps. */
export type Open = (
  gravity: number,
  bodies: object[],
  joints?: object[],
  world?: object,
) => Promise<Simulation>;

export interface Trial {
  readonly name: string;
  /** How far the simulation is from the textbook, in the experiment's unit. */
  readonly error: (open: Open) => Promise<number>;
}

export interface Experiment {
  readonly name: string;
  /** On the precise engine. */
  readonly tolerance: number;
  /** Absent where Matter.js is left to do as it does. */
  readonly matterTolerance?: number;
  readonly unit: '%' | 'px' | '°' | 'passes' | 'wrong';
  readonly trials: readonly Trial[];
}

/** One trial for each combination of the parameters' values. */
export function trials<Key extends string>(
  values: Record<Key, readonly number[]>,
  error: (open: Open, parameters: Record<Key, number>) => Promise<number>,
): Trial[] {
  let combinations: object[] = [{}];
  for (const [key, choices] of Object.entries<readonly number[]>(values)) {
    combinations = combinations.flatMap((rest) =>
      choices.map((value) => ({ ...rest, [key]: value })),
    );
  }
  return combinations.map((parameters) => ({
    name: Object.entries(parameters)
      .map(([key, value]) => `${key} ${value}`)
      .join(', '),
    error: (open) => error(open, parameters as Record<Key, number>),
  }));
}

export function percentOff(measured: number, expected: number): number {
  return Math.abs(measured / expected - 1) * 100;
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function ball(id: string, radius: number, position: Vec, rest: object = {}): object {
  return { id, shape: { type: 'circle', radius }, position, ...rest };
}

export function box(id: string, [width, height]: Vec, position: Vec, rest: object = {}): object {
  return { id, shape: { type: 'box', width, height }, position, ...rest };
}

/** A reading now, and after each of the steps that fill that many seconds. */
export function track<T>(simulation: Simulation, seconds: number, read: () => T): T[] {
  const steps = Math.ceil(seconds * STEPS_PER_SECOND);
  return [read(), ...Array.from({ length: steps }, () => (simulation.step(), read()))];
}

/** Where the values pass from below zero to above, in steps and fractions of one. */
export function risingZeros(values: readonly number[]): number[] {
  return values.flatMap((value, step) => {
    const next = values[step + 1] ?? -1;
    return value < 0 && next >= 0 ? [step + value / (value - next)] : [];
  });
}

/** Seconds. Infinite if the values do not swing twice. */
export function meanPeriod(values: readonly number[]): number {
  const zeros = risingZeros(values);
  if (zeros.length < 2) return Infinity;
  return (zeros.at(-1)! - zeros[0]!) / (zeros.length - 1) / STEPS_PER_SECOND;
}

/** The top of the parabola through the largest value and its neighbours. */
export function peak(values: readonly number[]): number {
  const at = values.indexOf(Math.max(...values));
  const [before, top, after] = [values[at - 1], values[at]!, values[at + 1]];
  if (before === undefined || after === undefined) return top;
  return top + ((after - before) * (after - before)) / (8 * (2 * top - before - after));
}

/** The mean rate at which a reading grows, per second, over that many seconds. */
export function rateOf(simulation: Simulation, seconds: number, read: () => number): number {
  const steps = Math.round(seconds * STEPS_PER_SECOND);
  const before = read();
  simulation.step(steps);
  return ((read() - before) * STEPS_PER_SECOND) / steps;
}

/** A 20 px square of that many kg. */
export function block(id: string, mass: number, position: Vec, rest: object = {}): object {
  return box(id, [20, 20], position, { density: mass / 400, ...rest });
}
