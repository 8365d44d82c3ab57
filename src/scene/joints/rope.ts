import * as z from 'zod/mini';
import type { Segment, Vec } from '../../geometry/types';
import { vecDistance } from '../../geometry/vec';
import { LIMITS } from '../model/limits';
import { list, point, span } from '../schema/fields';
import type { JointBase, JointKind } from './kind';

export interface Rope extends JointBase {
  readonly type: 'rope';
  /** The longest that its path can be. */
  readonly length: number;
  /** In the scene's coordinates, from a's end to b's. */
  readonly pulleys: readonly Vec[];
}

export function ropePathLength([onA, onB]: Segment, pulleys: readonly Vec[]): number {
  const path = [onA, ...pulleys, onB];
  return path.slice(1).reduce((sum, to, index) => sum + vecDistance(path[index]!, to), 0);
}

export const rope: JointKind<Rope> = {
  fields: { length: span, pulleys: z._default(list(point, LIMITS.pulleys, 'pulleys'), []) },
  measured: ['length'],
  unwritten: { pulleys: [] },
  cuttable: true,
  coincident: false,
  rigid: false,
  measure: (ends, { pulleys }) => ({ length: ropePathLength(ends, pulleys) }),
  misfit: (ends, { length, pulleys }) => Math.max(0, ropePathLength(ends, pulleys) - length),
};
