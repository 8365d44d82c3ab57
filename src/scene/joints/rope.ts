import * as z from 'zod/mini';
import type { Vec } from '../../geometry/types';
import { LIMITS } from '../model/limits';
import { list, point, span } from '../schema/fields';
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
  fields: { length: span, pulleys: z._default(list(point, LIMITS.pulleys, 'pulleys'), []) },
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
