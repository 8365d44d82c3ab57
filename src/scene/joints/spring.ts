import { vecDistance } from '../../geometry/vec';
import type { JointBase, JointKind } from './kind';

export interface Spring extends JointBase {
  readonly type: 'spring';
  /** At rest. */
  readonly length: number;
  /** N/m, which is kg/s² and so needs no conversion to px. */
  readonly stiffness: number;
  /** N·s/m */
  readonly damping: number;
}

export const spring: JointKind<Spring> = {
  measured: ['length'],
  unwritten: { damping: 0 },
  cuttable: true,
  rigid: false,
  measure: (ends) => ({ length: vecDistance(...ends) }),
  misfit: () => 0,
};
