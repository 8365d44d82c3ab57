import type { Segment, Vec } from '../../geometry/types';
import { vecAdd, vecDistance, vecDot, vecRotate, vecSub, vecUnit } from '../../geometry/vec';
import type { Joint, Pin, Rope, Slider } from '../model/types';
import type { Angles, Limits } from './kind';

// How far a joint has gone in the way that it is free to go.

/** px. A rope with less slack than this is taut. */
export const TAUT = 0.5;
/** px. A weld whose anchors are nearer than this holds at one point. */
const TOGETHER = 1;

export function withinLimits(value: number, limits: Limits | undefined): number {
  return limits ? Math.min(Math.max(value, limits[0]), limits[1]) : value;
}

/** rad, from where the limits count. */
export function pinTurn({ restAngle }: Pin, [angleA, angleB]: Angles): number {
  return restAngle === undefined ? 0 : angleA - angleB - restAngle;
}

/** A slider's line in the scene. */
export interface Rail {
  /** Where the limits count from. */
  readonly origin: Vec;
  /** Of length 1. */
  readonly along: Vec;
  /** px from the origin to anchor A. */
  readonly travel: number;
}

export function sliderRail(slider: Slider, [onA, onB]: Segment, [, angleB]: Angles): Rail {
  const origin = vecAdd(onB, vecRotate(slider.restOffset, angleB));
  const along = vecRotate(vecUnit(slider.axis), angleB);
  return { origin, along, travel: vecDot(vecSub(onA, origin), along) };
}

export function railPoint({ origin, along }: Rail, travel: number): Vec {
  return [origin[0] + along[0] * travel, origin[1] + along[1] * travel];
}

export function ropePathLength([onA, onB]: Segment, pulleys: readonly Vec[]): number {
  const path = [onA, ...pulleys, onB];
  return path.slice(1).reduce((sum, to, index) => sum + vecDistance(path[index]!, to), 0);
}

/** px. Negative while it is stretched. */
export function ropeSlack({ length, pulleys }: Rope, ends: Segment): number {
  return length - ropePathLength(ends, pulleys);
}

/** Whether its two anchors are one point of the scene. */
export function isCoincident(joint: Joint): boolean {
  if (joint.type === 'weld') return vecDistance(joint.restOffset, [0, 0]) < TOGETHER;
  return joint.type === 'pin';
}
