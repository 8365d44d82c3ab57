export const STEPS_PER_SECOND = 60;
export const PIXELS_PER_METRE = 100;

/** px/s² */
export const EARTH_GRAVITY = 981;

/** For a sentence, so with no trailing zeros. */
export function secondsText(steps: number): string {
  return `${Number((steps / STEPS_PER_SECOND).toFixed(2))} s`;
}
