import { vecDistance } from '../../geometry/vec';
import type { MatterJointValues } from '../model/matter-values';
import { pinTurn, withinLimits } from './freedom';
import type { JointBase, JointKind, Limits } from './kind';
import type { TurningMotor } from './motor';
import { turnGap } from './rest';

export interface Pin extends JointBase {
  readonly type: 'pin';
  readonly motor?: TurningMotor;
  /** rad, from `restAngle`. */
  readonly limits?: Limits;
  /** a's angle less b's, where the limits count from. It is there whenever they are. */
  readonly restAngle?: number;
  readonly matter?: MatterJointValues;
}

export const pin: JointKind<Pin> = {
  measured: [],
  unwritten: {},
  cuttable: false,
  rigid: true,
  measure: (_ends, { limits }, [angleA, angleB], play = 0) =>
    limits ? { restAngle: angleA - angleB - play } : {},
  play: (_ends, joint, angles) => withinLimits(pinTurn(joint, angles), joint.limits),
  misfit(ends, joint, angles) {
    const turn = pinTurn(joint, angles);
    return vecDistance(...ends) + turnGap(turn, withinLimits(turn, joint.limits));
  },
};
