import type { Segment, Vec } from '../../geometry/types';
import { vecScale, vecSub, vecUnit } from '../../geometry/vec';
import { sliderRail, withinLimits } from './freedom';
import type { Angles, JointBase, JointKind, Limits } from './kind';
import type { SlidingMotor } from './motor';
import { restDistance, restOf, type Rest } from './rest';

export interface Slider extends JointBase, Rest {
  readonly type: 'slider';
  /** In b's coordinates, or the scene's where there is no b. Of any length but 0. */
  readonly axis: Vec;
  readonly motor?: SlidingMotor;
  /** px along the axis, from `restOffset`. */
  readonly limits?: Limits;
}

function travelOf(ends: Segment, joint: Slider, angles: Angles): number {
  return withinLimits(sliderRail(joint, ends, angles).travel, joint.limits);
}

/** The rest pose from which it has come this far. */
function restAt(ends: Segment, { axis }: Pick<Slider, 'axis'>, angles: Angles, travel = 0): Rest {
  const { restAngle, restOffset } = restOf(ends, angles);
  return { restAngle, restOffset: vecSub(restOffset, vecScale(vecUnit(axis), travel)) };
}

export const slider: JointKind<Slider> = {
  measured: ['restAngle', 'restOffset'],
  unwritten: {},
  cuttable: false,
  rigid: true,
  measure: restAt,
  play: travelOf,
  misfit: (ends, joint, angles) =>
    restDistance(restAt(ends, joint, angles, travelOf(ends, joint, angles)), joint),
};
