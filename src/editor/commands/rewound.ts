import { UnknownFilterError } from '../../filters/change';
import { editTargets, isRemoval } from '../../scene/edits/targets';
import type { Scene } from '../../scene/model/types';
import type { Edit, Run } from '../../scene/run/commands';
import { keepingLaterFields } from '../../scene/run/later-fields';
import {
  deletedLater,
  renamedEdit,
  renamedParts,
  renamedScene,
  type Renaming,
} from '../../scene/run/renaming';
import { isEdit } from '../../scene/run/run';
import type { View } from '../../scene/view/view';
import type { WorkState } from '../state';
import type { EditLists } from './edit';

// While rewound, the screen shows the past, but a new edit comes after all the later ones.

/**
 * Has a builder work in the terms that were `shown`, and gives its edits, and the view, in the
 * scene's. `shown` may be older than the work's own renaming, as the edit has waited its turn.
 */
export async function buildRewound(
  { scene, renaming, later }: WorkState,
  current: View,
  shown: Renaming | null,
  build: (basis: Scene, view: View) => Promise<EditLists>,
): Promise<{ lists: EditLists; view: View }> {
  const view = { ...renamedParts(current, renaming?.forth), settings: scene };
  const basis = shown ? renamedScene(scene, shown.back) : scene;
  const seen = { ...renamedParts(view, shown?.back), settings: basis };
  const { edits, start } = await build(basis, seen).catch((error: unknown) => {
    const gone = error instanceof UnknownFilterError && shown?.deleted.has(error.filter);
    throw gone ? deletedLater(error.filter) : error;
  });
  const carried = (list: readonly Edit[]): readonly Edit[] => {
    const renamed = shown ? list.map((one) => renamedEdit(one, shown)) : list;
    return later.edits > 0 ? renamed.map((one) => keepingLaterFields(one, view, scene)) : renamed;
  };
  return { lists: { edits: carried(edits), start: start && carried(start) }, view };
}

/** Such a deletion must not fail because a later edit makes it too. */
export function removesWhatIsShown(view: View, edits: readonly Edit[]): boolean {
  const ids = {
    removeBody: view.indexOf,
    removeJoint: new Set(view.joints.map(({ id }) => id)),
    removeEmitter: new Set(view.emitters.map(({ id }) => id)),
    removeForce: new Set(view.forces.map(({ id }) => id)),
  };
  return edits.every((edit) => isRemoval(edit) && ids[edit.type].has(edit.id));
}

/** "There is no body" would make no sense of one that is on screen. */
export function explainRefusal(error: unknown, later: Run, edits: readonly Edit[]): never {
  const removals = later.filter(isEdit).flatMap((one) => one.edits.filter(isRemoval));
  const removed = new Set(removals.map(({ id }) => id));
  const named = (id: string): boolean =>
    error instanceof Error && error.message.includes(`"${id}"`);
  const gone = edits.flatMap(editTargets).find((id) => removed.has(id) && named(id));
  throw gone === undefined ? error : deletedLater(gone);
}
