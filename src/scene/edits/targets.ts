import type { Edit } from '../run/commands';

type Removal = Extract<Edit, { type: 'removeBody' | 'removeJoint' | 'removeEmitter' }>;

export function isRemoval(edit: Edit): edit is Removal {
  return edit.type === 'removeBody' || edit.type === 'removeJoint' || edit.type === 'removeEmitter';
}

/** The ids of the bodies, joints and emitters that an edit needs to be there. */
export function editTargets(edit: Edit): string[] {
  const ends = edit.type === 'addJoint' ? edit.joint : edit.type === 'updateJoint' && edit.patch;
  const ids = ['id' in edit && edit.id, ends && ends.a, ends && ends.b];
  return ids.filter((id) => typeof id === 'string');
}
