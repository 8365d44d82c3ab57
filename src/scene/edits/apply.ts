import type { Edit } from '../run/commands';
import type { Draft } from './draft';
import { MissingTarget, Refusal } from './refusal';
import { addBody, removeBody, updateBody } from './bodies';
import { addEmitter, removeEmitter, updateEmitter } from './emitters';
import { putFilter, removeFilter, renameFilter } from './filters';
import { addForce, removeForce, updateForce } from './forces';
import { addJoint, removeJoint, updateJoint } from './joints';
import { updateSettings } from './settings';

/**
 * Which edits are passed over when they cannot be made. A new command passes over `none` in the
 * running world, and what is `missing` in the start. Replay and undo pass over `any`, since
 * what an edit was made for may have gone with dropped play.
 */
export type Skip = 'none' | 'missing' | 'any';

/** Each case checks first, then changes the draft, and returns the edits that take it back. */
function applyEdit(draft: Draft, edit: Edit): Edit[] {
  switch (edit.type) {
    case 'addBody':
      return addBody(draft, edit.body, edit.before);
    case 'updateBody':
      return updateBody(draft, edit.id, edit.patch);
    case 'removeBody':
      return removeBody(draft, edit.id);
    case 'addJoint':
      return addJoint(draft, edit.joint, edit.before);
    case 'updateJoint':
      return updateJoint(draft, edit.id, edit.patch);
    case 'removeJoint':
      return removeJoint(draft, edit.id);
    case 'addEmitter':
      return addEmitter(draft, edit.emitter, edit.before);
    case 'updateEmitter':
      return updateEmitter(draft, edit.id, edit.patch);
    case 'removeEmitter':
      return removeEmitter(draft, edit.id);
    case 'addForce':
      return addForce(draft, edit.force, edit.before);
    case 'updateForce':
      return updateForce(draft, edit.id, edit.patch);
    case 'removeForce':
      return removeForce(draft, edit.id);
    case 'putFilter':
      return putFilter(draft, edit.filter, edit.before);
    case 'renameFilter':
      return renameFilter(draft, edit.name, edit.to);
    case 'removeFilter':
      return removeFilter(draft, edit.name, edit.replacement);
    case 'updateSettings':
      return updateSettings(draft, edit.patch);
  }
}

/** Returns the edits that take these back. If it throws a Refusal, the draft is as it was. */
export function applyEdits(draft: Draft, edits: readonly Edit[], skip: Skip): Edit[] {
  const inverses: Edit[][] = [];
  for (const edit of edits) {
    try {
      inverses.push(applyEdit(draft, edit));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (skip === 'any' || (skip === 'missing' && error instanceof MissingTarget)) continue;
      applyEdits(draft, inverses.reverse().flat(), 'any');
      throw error;
    }
  }
  return inverses.reverse().flat();
}
