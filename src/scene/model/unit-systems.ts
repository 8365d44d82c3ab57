import { significant } from './rounding';
import { PIXELS_PER_METRE, STEPS_PER_SECOND } from './units';

// How the screen writes a scene's numbers. Files and scripts keep px, s, rad and kg, with y down.

export interface Unit {
  /** Empty where the number has none. */
  readonly symbol: string;
  /** How many of the scene's units make one of these. Negative where the two point opposite ways. */
  readonly scale: number;
}

/**
 * In each, x points right and angles go clockwise. A quantity that only the inspector or only
 * the plots show has its units beside that panel, which loads later.
 */
export interface UnitSystem {
  readonly name: 'metric' | 'matter';
  readonly yPoints: 'up' | 'down';
  readonly length: Unit;
  readonly speed: Unit;
  readonly angle: Unit;
  readonly spin: Unit;
}

export function unit(symbol: string, scale = 1): Unit {
  return { symbol, scale };
}

export const METRIC: UnitSystem = {
  name: 'metric',
  yPoints: 'up',
  length: unit('m', PIXELS_PER_METRE),
  speed: unit('m/s', PIXELS_PER_METRE),
  angle: unit('°', Math.PI / 180),
  spin: unit('rad/s'),
};

/** What a Matter.js body holds. A step is 1/60 s. */
export const MATTER: UnitSystem = {
  name: 'matter',
  yPoints: 'down',
  length: unit('px'),
  speed: unit('px/step', STEPS_PER_SECOND),
  angle: unit('rad'),
  spin: unit('rad/step', STEPS_PER_SECOND),
};

/** The unit of a vector's y part. */
export function verticalUnit<U extends Unit>({ yPoints }: UnitSystem, across: U): U {
  return yPoints === 'up' ? { ...across, scale: -across.scale } : across;
}

export function fromScene(value: number, { scale }: Unit): number {
  return value / scale;
}

/** 1.1 m is 110 px, not 110.00000000000001: the product's noise would end up in saved files. */
export function toScene(value: number, { scale }: Unit): number {
  return significant(value * scale, 15);
}

/** A number to be read and not edited, so with a true minus sign. */
export function withSymbol(digits: string, symbol: string): string {
  return `${digits.replace(/^-/, '−')}${symbol === '°' ? '' : ' '}${symbol}`;
}
