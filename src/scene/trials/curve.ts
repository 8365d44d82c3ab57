import { memoize } from '../../geometry/memo';
import type { Curve } from '../model/trials';
import type { Values } from './measure';

// Each sample is written as how far it lies from the line through the two before it. For smooth
// motion those are small numbers, which a link compresses well.

/** A curve keeps this many digits of its range. */
const DIGITS = 5;
/** Of a steady curve's size, which stands in for its range. */
const LEAST_RANGE = 0.01;
const LEAST_EXPONENT = -12;
const GAP = 'x';

export function packValues(values: Values): Pick<Curve, 'exponent' | 'samples'> {
  const present = values.filter((value) => value !== null);
  const [min, max] = [Math.min(...present), Math.max(...present)];
  const range = Math.max(0, max - min, LEAST_RANGE * Math.max(max, -min));
  const exponent = Math.max(LEAST_EXPONENT, Math.floor(Math.log10(range)) + 1 - DIGITS);
  let [last, rate] = [0, 0];
  const words = values.map((value) => {
    if (value === null) return GAP;
    const change = Math.round(value / 10 ** exponent) - last - rate;
    rate += change;
    last += rate;
    return change;
  });
  return { exponent, samples: words.join(' ') };
}

export const curveValues = memoize(({ exponent, samples }: Curve): Values => {
  let [last, rate] = [0, 0];
  return samples.split(' ').map((word) => {
    if (word === GAP) return null;
    rate += Number(word);
    last += rate;
    const value = Number(`${last}e${exponent}`);
    return Number.isFinite(value) ? value : null;
  });
});
