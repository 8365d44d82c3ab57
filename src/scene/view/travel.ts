import type { Vec } from '../../geometry/types';
import { vecScale } from '../../geometry/vec';
import type { BodyTemplate } from '../model/types';
import { STEPS_PER_SECOND } from '../model/units';

/** Whether it is free, or a moving platform. */
export function bodyMoves(body: BodyTemplate): boolean {
  return !body.static || body.motion !== undefined;
}

/** From where a moving platform is at this step to each end of its path. Empty for other bodies. */
export function travelShifts(body: BodyTemplate, step: number): Vec[] {
  if (!body.static || !body.motion?.travel.some(Boolean)) return [];
  const { travel, period, phase = 0 } = body.motion;
  const gone = (1 - Math.cos(2 * Math.PI * (phase + step / STEPS_PER_SECOND / period))) / 2;
  return [vecScale(travel, -gone), vecScale(travel, 1 - gone)];
}
