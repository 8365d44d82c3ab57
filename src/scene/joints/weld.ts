import type { JointBase, JointKind } from './kind';
import { restDistance, restOf, type Rest } from './rest';

export interface Weld extends JointBase, Rest {
  readonly type: 'weld';
}

export const weld: JointKind<Weld> = {
  measured: ['restAngle', 'restOffset'],
  unwritten: {},
  cuttable: false,
  rigid: true,
  measure: (ends, _joint, angles) => restOf(ends, angles),
  misfit: (ends, joint, angles) => restDistance(restOf(ends, angles), joint),
};
