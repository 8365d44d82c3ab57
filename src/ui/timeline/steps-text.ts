import { type Clock, STEADY_CLOCK } from '../../scene/model/clock';

/** The time at a step, or that since another. Two decimals tell every step of a scene from the next. */
export function stepsText(step: number, clock: Clock = STEADY_CLOCK, since?: number): string {
  const seconds = clock.seconds(step) - (since === undefined ? 0 : clock.seconds(since));
  return `${seconds.toFixed(2)} s`;
}
