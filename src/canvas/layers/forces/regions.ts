import { memoize } from '../../../geometry/memo';
import type { Force } from '../../../scene/model/forces';

/** The ids of the bodies that hold a fluid. */
export const fluidRegions = memoize(
  (forces: readonly Force[]): ReadonlySet<string> =>
    new Set(forces.flatMap(({ type, body }) => (type === 'fluid' ? body : []))),
);
