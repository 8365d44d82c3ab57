import type { Vec } from '../../geometry/types';
import type { CutCommand, PlayCommand } from '../../scene/run/commands';
import type { View } from '../../scene/view/view';
import type { Editor } from '../editor';
import { rollBack } from '../history/undo';
import { commitCommand } from './commit';
import { reportDisplaced } from './displaced';
import type { Gesture } from './edit';

/** Gives the ids of any new pieces. Play that has nothing to act on leaves no trace. */
function beginPlay(
  editor: Editor,
  label: string,
  plan: (view: View) => PlayCommand,
  gesture?: Gesture,
): Promise<string[]> {
  return editor.schedule(async (transaction) => {
    const done = await commitCommand(transaction, plan(editor.live.getState().view));
    if (!done) return [];
    const { step, before } = done.fork;
    transaction.history.add({ label, gesture, reversal: { kind: 'branch', branch: before, step } });
    reportDisplaced(editor, transaction, before.tail);
    return [...done.effect.pieces];
  });
}

/** Gives the ids of the new pieces. */
export function cut(
  editor: Editor,
  plan: (view: View) => CutCommand,
  gesture?: Gesture,
): Promise<string[]> {
  return beginPlay(editor, 'cut', plan, gesture);
}

export interface Grip {
  /** The first call takes hold. Targets are in the scene's coordinates. */
  drag(target: Vec): Promise<unknown>;
  release(): Promise<unknown>;
  /** Goes back to before the body was taken hold of. */
  cancel(): Promise<void>;
}

/** `anchor` is in the body's own coordinates. */
export function grip(editor: Editor, id: string, anchor: Vec): Grip {
  const gesture: Gesture = {};
  let held = false;
  /** The latest target, while one is waiting its turn. A slow world never builds up a backlog. */
  let waiting: Vec | null = null;
  return {
    async drag(target) {
      if (!held) {
        held = true;
        return beginPlay(editor, 'drag', () => ({ type: 'grab', id, anchor, target }), gesture);
      }
      const scheduled = waiting !== null;
      waiting = target;
      if (scheduled) return undefined;
      return editor.schedule((transaction) => {
        const latest = waiting!;
        waiting = null;
        return commitCommand(transaction, { type: 'drag', target: latest });
      });
    },
    release: () =>
      editor.schedule((transaction) =>
        held ? commitCommand(transaction, { type: 'release' }) : null,
      ),
    cancel: () => rollBack(editor, gesture),
  };
}
