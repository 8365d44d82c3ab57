import { isEdit } from '../../scene/run/run';
import { setPlaying } from '../actions/time';
import { reportDisplaced } from '../commands/displaced';
import type { Editor } from '../editor';
import { reverse, traverse } from './reverse';

export function undo(editor: Editor): Promise<void> {
  return editor.schedule((transaction, signal) => traverse(transaction, 'undo', signal));
}

export function redo(editor: Editor): Promise<void> {
  return editor.schedule(async (transaction, signal) => {
    const { run } = editor.work.getState();
    await traverse(transaction, 'redo', signal);
    if (transaction.history.top('undo')?.reversal.kind !== 'branch') return;
    // What was first done while rewound drops the later play again.
    const kept = new Set(editor.work.getState().run);
    const dropped = run.filter((command) => !isEdit(command) && !kept.has(command));
    // Undo itself adds releases, for the keys that it would leave held.
    if (dropped.every((command) => command.type === 'key' && !command.down)) return;
    reportDisplaced(editor, transaction, dropped);
  });
}

/** Takes back what a gesture has done, if anything, without stopping the clock. */
export function rollBack(editor: Editor, gesture: object): Promise<void> {
  return editor.schedule(async (transaction, signal) => {
    const { history, stores } = transaction;
    const { playing } = stores.work.getState();
    while (history.top('undo')?.gesture === gesture) {
      await reverse(transaction, 'undo', signal);
      history.discard();
    }
    await setPlaying(transaction, playing);
  });
}
