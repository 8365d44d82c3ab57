import type { Edit } from '../run/commands';

const REMOVALS = ['removeBody', 'removeJoint', 'removeEmitter', 'removeForce'] as const;

export function isRemoval(edit: Edit): edit is Extract<Edit, { type: (typeof REMOVALS)[number] }> {
  return REMOVALS.some((type) => type === edit.type);
}

/** The ids of the bodies, joints, emitters and forces that an edit needs to be there. */
export function editTargets(edit: Edit): string[] {
  const ends = edit.type === 'addJoint' ? edit.joint : edit.type === 'updateJoint' && edit.patch;
  const force = edit.type === 'addForce' ? edit.force : edit.type === 'updateForce' && edit.patch;
  const ids = ['id' in edit && edit.id, ends && ends.a, ends && ends.b, force && force.body];
  return ids.filter((id) => typeof id === 'string');
}
