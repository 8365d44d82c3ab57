import { importFittedSvg } from '../../editor/actions/svg';
import { edit, type EditBuilder, type Gesture } from '../../editor/commands/edit';
import type { Editor } from '../../editor/editor';
import type { Vec } from '../../geometry/types';
import { vecAdd } from '../../geometry/vec';
import { copyParts, partsShifted, partsWithFreeIds } from '../../scene/arranging/copy';
import {
  addPartsEdits,
  NO_PARTS,
  partsCount,
  partsIds,
  removePartsEdits,
  viewParts,
  type Parts,
} from '../../scene/arranging/parts';
import { platformStart, withClockShifted } from '../../scene/arranging/platforms';
import { takenIds } from '../../scene/model/ids';
import type { Edit } from '../../scene/run/commands';
import { placesOf } from '../../scene/view/near';
import type { View } from '../../scene/view/view';
import { NO_SELECTION, uiStore, type Selection, filterForNewThings } from './canvas-state';

/** px. A copy stands this far from its original, so that both can be seen. */
export const COPY_OFFSET: Vec = [20, -20];
/** px along the longer side: large enough for an icon's thin parts to be cut several times. */
const DROPPED_SIZE = 240;

export function currentSelection(): Selection {
  return uiStore.getState().selection;
}

export function select(ids: Partial<Selection>): void {
  uiStore.setState({ selection: { ...NO_SELECTION, ...ids } });
}

export function selectAll(editor: Editor): void {
  select(partsIds(editor.live.getState().view));
}

/** Drops whatever has been cut, deleted or rewound away. */
export function pruneSelection(view: View): void {
  const selection = currentSelection();
  if (partsCount(selection) === 0) return;
  const others = viewParts(view, { ...selection, bodies: [] });
  const alive = placesOf(view, selection.bodies).length + partsCount(others);
  if (alive < partsCount(selection)) select(partsIds(viewParts(view, selection)));
}

export interface Addition extends Partial<Parts> {
  /** Made in the same undo step, before the parts are added. */
  readonly first?: readonly Edit[];
  /** The id of a body that is there already, to select instead. */
  readonly owner?: string;
}

/** Adds things as one undo step and selects them. An id that is taken gets a number. */
export async function addParts(
  editor: Editor,
  label: string,
  make: (view: View) => Addition | Promise<Addition>,
): Promise<void> {
  let added = NO_SELECTION;
  const build: EditBuilder = async (scene, view) => {
    const { first = [], owner, ...made } = await make(view);
    const parts = partsWithFreeIds({ ...NO_PARTS, ...made }, takenIds(scene, view));
    added = owner === undefined ? partsIds(parts) : { ...NO_SELECTION, bodies: [owner] };
    const now = parts.bodies.map((body) => withClockShifted(body, -view.step));
    const adding = (placed: Parts['bodies']): Edit[] => [
      ...first,
      ...addPartsEdits({ ...parts, bodies: placed }),
    ];
    return { edits: adding(now), start: adding(now.map((body) => platformStart(body, view.step))) };
  };
  await edit(editor, label, build, { fitJoints: true });
  select(added);
}

/** Adds the file's shapes around a point, at a size worth cutting, and selects them. */
export async function dropSvg(editor: Editor, text: string, at: Vec = [0, 0]): Promise<void> {
  const filter = (): string => filterForNewThings(editor.live.getState().view);
  const fit = { centre: at, size: DROPPED_SIZE };
  select({ bodies: await importFittedSvg(editor, text, fit, filter) });
}

export async function deleteSelection(editor: Editor): Promise<void> {
  const selection = currentSelection();
  if (partsCount(selection) === 0) return;
  await edit(editor, 'delete', (_, view) => removePartsEdits(viewParts(view, selection)));
}

export async function duplicateSelection(editor: Editor): Promise<void> {
  const selection = currentSelection();
  if (selection.bodies.length + selection.emitters.length === 0) return;
  await addParts(editor, 'duplicate', (view) =>
    partsShifted(copyParts(view, selection), COPY_OFFSET),
  );
}

/** Each gesture's nudge that has not had its turn yet. */
const waitingNudges = new WeakMap<Gesture, { shift: Vec; readonly selection: Selection }>();

/** A held key may repeat faster than a large edit is made. Its repeats then join the one that waits. */
export async function nudgeSelection(editor: Editor, shift: Vec, gesture?: Gesture): Promise<void> {
  const selection = currentSelection();
  const waiting = gesture && waitingNudges.get(gesture);
  if (waiting?.selection === selection) {
    waiting.shift = vecAdd(waiting.shift, shift);
    return;
  }
  const nudge = { shift, selection };
  if (gesture) waitingNudges.set(gesture, nudge);
  const stopWaiting = (): unknown =>
    gesture && waitingNudges.get(gesture) === nudge && waitingNudges.delete(gesture);
  const build: EditBuilder = async (scene, view) => {
    stopWaiting();
    const { nudgeEdits } = await import('../../scene/arranging/nudge');
    return nudgeEdits(scene, view, selection, nudge.shift);
  };
  await edit(editor, 'nudge', build, { gesture, fitJoints: true }).finally(stopWaiting);
}
