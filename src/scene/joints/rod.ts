import { vecDistance } from '../../geometry/vec';
import { isSoft, type MatterJointValues } from '../model/matter-values';
import type { JointBase, JointKind } from './kind';

export interface Rod extends JointBase {
  readonly type: 'rod';
  readonly length: number;
  readonly matter?: MatterJointValues;
}

export const rod: JointKind<Rod> = {
  measured: ['length'],
  unwritten: {},
  cuttable: true,
  rigid: true,
  measure: (ends) => ({ length: vecDistance(...ends) }),
  misfit: (ends, joint) => (isSoft(joint) ? 0 : vecDistance(...ends) - joint.length),
};
