import type { Joint } from '../model/types';
import type { Edit } from '../run/commands';

/** The joints that keep two bodies from touching. One is enough. */
export function partingJoints(joints: readonly Joint[], one: string, other: string): Joint[] {
  return joints.filter(
    ({ a, b, collide }) =>
      collide === false && ((a === one && b === other) || (a === other && b === one)),
  );
}

/** The edits after which only their filters decide whether two bodies touch. */
export function rejoiningEdits(joints: readonly Joint[], one: string, other: string): Edit[] {
  return partingJoints(joints, one, other).map(({ id }) => ({
    type: 'updateJoint',
    id,
    patch: { collide: null },
  }));
}
