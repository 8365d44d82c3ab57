import { withJointsFitted } from '../../scene/arranging/fit-joints';
import { mergeUpdates } from '../../scene/controls/merge-updates';
import type { Edit, EditCommand, Run } from '../../scene/run/commands';
import { isEdit, isPlacing, isResize } from '../../scene/run/run';
import { type View, viewBody, viewScene } from '../../scene/view/view';
import { setPlaying } from '../actions/time';
import { commitEdit } from '../commands/commit';
import type { Transaction } from '../editor';
import type { Reversal } from './history';

/** The inverse, with what hangs from its joints slid from where it is now. `since` is what it reverses. */
function fromHere(inverse: EditCommand, since: Run, view: View): EditCommand {
  const lengths = mergeUpdates(inverse.undoes ? inverse.start! : inverse.edits).filter(isResize);
  const edits = withJointsFitted(viewScene(view), lengths);
  if (!inverse.undoes) return { ...inverse, edits };
  // The undo itself restores the lengths, and would put these bodies where they were.
  const stays = since
    .filter(isEdit)
    .flatMap((command) => command.edits.filter(isPlacing))
    .flatMap(({ id }): Edit[] => {
      const position = viewBody(view, id)?.position;
      return position ? [{ type: 'updateBody', id, patch: { position } }] : [];
    });
  // A joint that the start lacks has no length there to slide to.
  if (lengths.length === 0) return inverse;
  return { ...inverse, edits: mergeUpdates([...stays, ...edits.filter(isPlacing)]) };
}

/** Undoes or redoes a change of length. A bob that has swung on since moves along its rod. */
export async function reverseResize(
  transaction: Transaction,
  { inverse, fork }: Reversal & { kind: 'edit' },
): Promise<Reversal> {
  const { stores, worker } = transaction;
  // The worker runs ahead of the picture, so a bob that was placed from that would be set back.
  await worker.call('play', [0]);
  try {
    const { view } = stores.live.getState();
    const command =
      fork && fork.step !== view.step
        ? fromHere(inverse, stores.recording.run.slice(fork.before.shared), view)
        : inverse;
    return { ...(await commitEdit(transaction, command, 'any')), resizes: true };
  } finally {
    await setPlaying(transaction, stores.work.getState().playing);
  }
}
