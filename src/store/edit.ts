import type { Edit, EditCommand } from '../scene/run/commands';
import { withJointsFitted } from '../scene/arranging/fit-joints';
import { parseEdit } from '../scene/schema/parse';
import type { Scene } from '../scene/model/types';
import { viewScene, type View } from '../scene/view/view';
import { commitEdit } from './commit';
import type { Gesture } from './gesture';
import { remember } from './history-stack';
import { enqueue } from './simulation/connection';
import { frameStore, sceneStore } from './state';

/** Edits, or one list for the running world and another for the start. */
type Edits = readonly Edit[] | Omit<EditCommand, 'type'>;

/** Called when the edit's turn comes, so it sees the result of every earlier action. */
export type EditBuilder = (scene: Scene, view: View) => Edits;

function listsOf(given: Edits): Omit<EditCommand, 'type'> {
  return 'edits' in given ? given : { edits: given };
}

/** Makes the edits as one undo step, or none of them. `label` completes "Undo …". */
export function edit(label: string, given: Edits | EditBuilder, gesture?: Gesture): Promise<void> {
  return enqueue(async () => {
    const { edits, start } = listsOf(
      typeof given === 'function'
        ? given(sceneStore.getState().scene, frameStore.getState().view)
        : given,
    );
    if (edits.length === 0) return;
    // Checked as a file would be, so that whatever the app writes, it can open.
    const checked = (list: readonly Edit[]): Edit[] => list.map((one) => parseEdit(one));
    const command = await commitEdit(
      { type: 'edit', edits: checked(edits), start: start && checked(start) },
      'none',
    );
    remember({ label, gesture, reversal: { kind: 'edit', command } });
  });
}

/**
 * An edit by hand that may move bodies or joints. Bodies stand elsewhere in the start than they do
 * now, so rods and pins are fitted to each.
 */
export function arrange(label: string, build: EditBuilder, gesture?: Gesture): Promise<void> {
  const fitted: EditBuilder = (scene, view) => {
    const { edits, start = edits } = listsOf(build(scene, view));
    const jointed =
      scene.joints.length + view.joints.length > 0 || edits.some(({ type }) => type === 'addJoint');
    if (!jointed) return { edits, start };
    return {
      edits: withJointsFitted(viewScene(view), edits),
      start: withJointsFitted(scene, start),
    };
  };
  return edit(label, fitted, gesture);
}
