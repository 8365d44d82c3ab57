import { STEPS_PER_SECOND } from '../../scene/model/units';

/** A time or a duration in seconds. Two decimals tell every step from the next. */
export function stepsText(steps: number): string {
  return `${(steps / STEPS_PER_SECOND).toFixed(2)} s`;
}
