export type Point = readonly [x: number, y: number];

export interface Fit {
  readonly slope: number;
  readonly intercept: number;
  /** The share of y's variance that the line explains. Null where y does not vary. */
  readonly rSquared: number | null;
}

export function average(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

/** The least-squares line. It takes two points that differ in x. */
export function pointsFit(points: readonly Point[]): Fit | null {
  if (points.every(([x]) => x === points[0]![0])) return null;
  const meanX = average(points.map(([x]) => x));
  const meanY = average(points.map(([, y]) => y));
  const covariance = average(points.map(([x, y]) => (x - meanX) * (y - meanY)));
  const varianceX = average(points.map(([x]) => (x - meanX) ** 2));
  const varianceY = average(points.map(([, y]) => (y - meanY) ** 2));
  const slope = covariance / varianceX;
  const level = points.every(([, y]) => y === points[0]![1]);
  return {
    slope,
    intercept: meanY - slope * meanX,
    rSquared: level ? null : (slope * covariance) / varianceY,
  };
}
