import { wholesRemoved } from '../../scene/cutting/pieces';
import { withLiveForces } from '../../scene/edits/categories';
import type { Scene } from '../../scene/model/types';
import type { Edit } from '../../scene/run/commands';
import { renamedParts, type Renaming } from '../../scene/run/renaming';
import { isResize, runAfter } from '../../scene/run/run';
import { loadSchema } from '../../scene/schema/on-demand';
import { viewScene, type View } from '../../scene/view/view';
import type { Editor } from '../editor';
import type { Entry } from '../history/history';
import { commitEdit } from './commit';
import { reportDisplaced, reportLostControls } from './displaced';
import { mapInSlices } from './slices';
import { buildRewound, explainRefusal, removesWhatIsShown } from './rewound';

/** What the running world is given, and what the start is given where that differs. */
export interface EditLists {
  readonly edits: readonly Edit[];
  readonly start?: readonly Edit[];
}

type Edits = readonly Edit[] | EditLists;

/** Called in the edit's turn, so it sees the result of every earlier action. */
export type EditBuilder = (scene: Scene, view: View) => Edits | Promise<Edits>;

/** Whatever is done with one gesture is one undo step, and `rollBack` takes it back. Begin with `{}`. */
export interface Gesture {
  /** As its first edit found it. That edit ends the rewind, while the pointer still means the past. */
  renaming?: Renaming | null;
}

interface EditOptions {
  readonly gesture?: Gesture;
  /** It is made by hand and may move bodies or joints, so rods and pins are fitted to it. */
  readonly fitJoints?: boolean;
  /** It speaks of `scene` and not of what is shown, as a script or pasted code does. */
  readonly literal?: boolean;
  /**
   * It rewrites bits wherever they are held. The builder's scene has the running world's forces
   * too, and the world and the start each pass over those that they lack.
   */
  readonly everyMask?: boolean;
  readonly onTurn?: Entry['onTurn'];
}

/** Bodies stand elsewhere in the start than they do now, so each list is fitted by itself. */
async function fitted(
  { edits, start = edits }: EditLists,
  scene: Scene,
  view: View,
): Promise<EditLists> {
  const jointed =
    scene.joints.length + view.joints.length > 0 || edits.some(({ type }) => type === 'addJoint');
  if (!jointed) return { edits, start };
  const { withJointsFitted } = await import('../../scene/arranging/fit-joints');
  return { edits: withJointsFitted(viewScene(view), edits), start: withJointsFitted(scene, start) };
}

/**
 * Makes the edits as one undo step, or none of them. `label` completes "Undo …". The builder is
 * given the basis, and names filters and bits as the screen did at the call, rewound or not.
 */
export function edit(
  editor: Editor,
  label: string,
  given: readonly Edit[] | EditBuilder,
  { gesture, fitJoints, literal, everyMask, onTurn }: EditOptions = {},
): Promise<void> {
  const { renaming: shown = editor.work.getState().renaming } = gesture ?? {};
  if (gesture && !literal) gesture.renaming = shown;
  const build = async (scene: Scene, view: View): Promise<EditLists> => {
    const basis = everyMask ? withLiveForces(scene, view) : scene;
    const built = typeof given === 'function' ? await given(basis, view) : given;
    return 'edits' in built ? built : { edits: built };
  };

  return editor.schedule(async (transaction) => {
    const { parseEdit } = await loadSchema();
    const work = editor.work.getState();
    const { scene } = work;
    const { view } = editor.live.getState();
    const built = literal
      ? { lists: await build(scene, renamedParts(view, work.renaming?.forth)), view }
      : await buildRewound(work, view, shown, build);
    if (work.tape) {
      const { editsForTape } = await import('../tape/edits');
      built.lists = { edits: editsForTape(work, built.lists.edits) };
    }
    if (built.lists.edits.length === 0) return;
    const { edits, start } = fitJoints ? await fitted(built.lists, scene, built.view) : built.lists;
    const later = runAfter(work.run, view.step);
    const wholes = wholesRemoved(scene, view, edits, later);
    // Checked as a file would be, so that whatever the app writes, it can open.
    const checked = (list: readonly Edit[]): Promise<Edit[]> =>
      mapInSlices([...list, ...wholes], (one) => parseEdit(one));
    const reversal = await commitEdit(
      transaction,
      { type: 'edit', edits: await checked(edits), start: start && (await checked(start)) },
      everyMask || removesWhatIsShown(view, edits) || wholes.length > 0 ? 'missing' : 'none',
    ).catch((error: unknown) => explainRefusal(error, later, edits));
    const resizes = fitJoints && built.lists.edits.every(isResize);
    transaction.history.add({ label, gesture, onTurn, reversal: { ...reversal, resizes } });
    reportDisplaced(editor, transaction, reversal.fork?.before.tail ?? []);
    if (reversal.fork) reportLostControls(editor, transaction, scene);
  });
}
