import type { Vec } from '../../geometry/types';
import { ropePathLength, ropeSlack } from './freedom';
import type { JointBase, JointKind } from './kind';

export interface Rope extends JointBase {
  readonly type: 'rope';
  /** The longest that its path can be. */
  readonly length: number;
  /** In the scene's coordinates, from a's end to b's. */
  readonly pulleys: readonly Vec[];
}

export const rope: JointKind<Rope> = {
  measured: ['length'],
  unwritten: { pulleys: [] },
  cuttable: true,
  rigid: false,
  measure: (ends, { pulleys }, _angles, slack = 0) => ({
    length: ropePathLength(ends, pulleys) + slack,
  }),
  play: (ends, joint) => Math.max(0, ropeSlack(joint, ends)),
  misfit: (ends, joint) => Math.max(0, -ropeSlack(joint, ends)),
};
