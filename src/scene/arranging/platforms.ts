import { vecAdd, vecSub } from '../../geometry/vec';
import type { Body, BodyTemplate } from '../model/types';
import { STEPS_PER_SECOND } from '../model/units';
import { travelShifts } from '../view/travel';

// A moving platform's phase counts from step 0, but a view has its pose of a later step.

/** Of a period. Less than this is rounding. */
const SAME_PHASE = 1e-9;

/** What swings, for a clock whose step 0 comes this many steps later. */
export function withPhaseShifted<T extends { readonly phase?: number }>(
  { phase: old = 0, ...rest }: T,
  period: number,
  steps: number,
): Omit<T, 'phase'> & { readonly phase?: number } {
  const periods = old + steps / STEPS_PER_SECOND / period;
  const phase = periods - Math.floor(periods);
  return Math.abs(phase - Math.round(phase)) < SAME_PHASE ? rest : { ...rest, phase };
}

/** The body for a clock whose step 0 comes this many steps later. */
export function withClockShifted<T extends BodyTemplate>(body: T, steps: number): T {
  if (!body.motion || steps === 0) return body;
  return { ...body, motion: withPhaseShifted(body.motion, body.motion.period, steps) };
}

/** Where a body must start, if it is a moving platform, to stand as it does at this step. */
export function platformStart(body: Body, step: number): Body {
  if (!body.static || !body.motion) return body;
  const [now, then] = [travelShifts(body, step)[0], travelShifts(body, 0)[0]];
  return {
    ...body,
    position: now && then ? vecAdd(body.position, vecSub(now, then)) : body.position,
    angle: body.angle - (body.motion.spin * step) / STEPS_PER_SECOND,
  };
}
