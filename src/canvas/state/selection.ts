import type { Vec } from '../../geometry/types';
import type { Edit } from '../../scene/run/commands';
import { copyParts, partsShifted, partsWithFreeIds } from '../../scene/arranging/copy';
import {
  addPartsEdits,
  partsCount,
  partsIds,
  removePartsEdits,
  viewParts,
} from '../../scene/arranging/parts';
import type { Parts } from '../../scene/arranging/parts';
import { STILL, transformEdits } from '../../scene/arranging/transform';
import { takenIds } from '../../scene/model/ids';
import type { View } from '../../scene/view/view';
import { arrange, edit } from '../../editor/commands/edit';
import type { Gesture } from '../../editor/history/gesture';
import { frameStore } from '../../editor/state';
import { NO_SELECTION, uiStore, type Selection } from './canvas-state';

/** px. A copy stands this far from its original, so that both can be seen. */
export const COPY_OFFSET: Vec = [20, -20];

export function currentSelection(): Selection {
  return uiStore.getState().selection;
}

export function select(ids: Partial<Selection>): void {
  uiStore.setState({ selection: { ...NO_SELECTION, ...ids } });
}

export function selectAll(): void {
  select(partsIds(frameStore.getState().view));
}

/** Drops whatever has been cut, deleted or rewound away. */
export function pruneSelection(view: View): void {
  const selection = currentSelection();
  if (partsCount(selection) === 0) return;
  const alive = viewParts(view, selection);
  if (partsCount(alive) < partsCount(selection)) select(partsIds(alive));
}

export interface Addition extends Partial<Parts> {
  /** Made in the same undo step, before the parts are added. */
  readonly first?: readonly Edit[];
}

/** Adds things as one undo step and selects them. An id that is taken gets a number. */
export async function addParts(label: string, make: (view: View) => Addition): Promise<void> {
  let added = NO_SELECTION;
  await arrange(label, (scene, view) => {
    const { first = [], bodies = [], joints = [], emitters = [] } = make(view);
    const parts = partsWithFreeIds({ bodies, joints, emitters }, takenIds(scene, view));
    added = partsIds(parts);
    return [...first, ...addPartsEdits(parts)];
  });
  select(added);
}

export async function deleteSelection(): Promise<void> {
  const selection = currentSelection();
  if (partsCount(selection) === 0) return;
  await edit('delete', (_, view) => removePartsEdits(viewParts(view, selection)));
}

export async function duplicateSelection(): Promise<void> {
  const selection = currentSelection();
  if (selection.bodies.length + selection.emitters.length === 0) return;
  await addParts('duplicate', (view) => partsShifted(copyParts(view, selection), COPY_OFFSET));
}

export function nudgeSelection(shift: Vec, gesture?: Gesture): Promise<void> {
  const selection = currentSelection();
  return arrange(
    'nudge',
    (_, view) => transformEdits(view, selection, { ...STILL, shift }),
    gesture,
  );
}
