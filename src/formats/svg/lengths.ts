import type { Vec } from '../../geometry/types';

const QUANTITY = /([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)([a-z]*|%)(?![a-z%])/gi;

/** Lengths in user units, with the browser's usual font size. Angles in degrees. */
const UNITS = new Map([
  ['in', 96],
  ['cm', 96 / 2.54],
  ['mm', 96 / 25.4],
  ['pt', 96 / 72],
  ['pc', 16],
  ['em', 16],
  ['rem', 16],
  ['ex', 8],
  ['rad', 180 / Math.PI],
  ['grad', 0.9],
  ['turn', 360],
]);

const VERTICAL = new Set(['y', 'y1', 'y2', 'cy', 'ry', 'height']);

/** Every number in the text. A percentage is a share of `whole`. */
export function quantities(text: string | undefined, whole = 1): number[] {
  return [...(text ?? '').matchAll(QUANTITY)].map(([, number, unit]) => {
    return Number(number) * (unit === '%' ? whole / 100 : (UNITS.get(unit!.toLowerCase()) ?? 1));
  });
}

/** What a percentage is of, for a length that has no direction. */
export function diagonalOf([width, height]: Vec): number {
  return Math.sqrt((width * width + height * height) / 2);
}

/** A geometry property such as `width`, whose percentages are of the viewport. */
export function lengthOf(
  properties: ReadonlyMap<string, string>,
  name: string,
  [width, height]: Vec,
): number | undefined {
  const straight = VERTICAL.has(name) ? height : width;
  const whole = name === 'r' ? diagonalOf([width, height]) : straight;
  return quantities(properties.get(name), whole)[0];
}
