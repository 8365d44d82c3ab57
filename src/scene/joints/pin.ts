import { vecDistance } from '../../geometry/vec';
import type { JointBase, JointKind } from './kind';

export interface Pin extends JointBase {
  readonly type: 'pin';
}

export const pin: JointKind<Pin> = {
  fields: {},
  unwritten: {},
  cuttable: false,
  coincident: true,
  rigid: true,
  measure: () => ({}),
  misfit: (ends) => vecDistance(...ends),
};
