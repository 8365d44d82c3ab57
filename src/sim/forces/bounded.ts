/** Far past any real value, and yet the product of three is a number. */
const LARGEST = 1e100;

/** No further than `most` either side of 0. A file may hold any number, so forces are read through this. */
export function bounded(value: number, most = LARGEST): number {
  return value > most ? most : value < -most ? -most : value;
}
