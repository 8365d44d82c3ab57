import * as z from 'zod/mini';
import { vecDistance } from '../../geometry/vec';
import { nonNegative, span } from '../schema/fields';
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
  fields: {
    length: span,
    stiffness: z._default(nonNegative, 50),
    damping: z._default(nonNegative, 0),
  },
  measured: ['length'],
  unwritten: { damping: 0 },
  cuttable: true,
  rigid: false,
  measure: (ends) => ({ length: vecDistance(...ends) }),
  misfit: () => 0,
};
