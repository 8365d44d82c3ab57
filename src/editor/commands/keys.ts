import { keyReleases, runDrives, runHeldKeys } from '../../scene/run/keys';
import { runAfter } from '../../scene/run/run';
import type { Editor } from '../editor';
import { commitCommand } from './commit';
import { reportDisplaced } from './displaced';

const LABEL = 'drive';

/** Presses or releases a key at the cursor. The presses of one drive are one undo step. */
export function setKey(editor: Editor, code: string, down: boolean): Promise<void> {
  return editor.schedule(async (transaction) => {
    const { history, stores } = transaction;
    const { run, end } = stores.recording;
    const { view } = editor.live.getState();
    const command = { type: 'key', code, down } as const;
    const heldByLater =
      view.keys.includes(code) &&
      runAfter(run, view.step).some((later) => later.type === 'key' && later.code === code);
    // Dropping later play releases such a key, which would leave a release nothing to act on.
    const done = await commitCommand(
      transaction,
      heldByLater ? { ...command, down: true } : command,
    );
    if (!done) return;
    if (heldByLater && !down) await commitCommand(transaction, command);

    const { step, before } = done.fork;
    const rewound = step < end;
    if (!down && !rewound) return;
    const top = history.top('undo');
    const sameDrive = runDrives(stores.recording.run).length === runDrives(run).length;
    const gesture = (top?.label === LABEL && sameDrive && !rewound && top.gesture) || {};
    history.add({ label: LABEL, gesture, reversal: { kind: 'branch', branch: before, step } });
    reportDisplaced(editor, transaction, before.tail);
  });
}

/**
 * Releases those of the keys that the run leaves held, where the run ends. Time may have gone back
 * since they were pressed, and letting go must not cost the later play.
 */
export function letGoOfKeys(editor: Editor, codes: readonly string[]): Promise<void> {
  return editor.schedule(async (transaction, signal) => {
    const { stores, worker } = transaction;
    const { run, end } = stores.recording;
    const held = runHeldKeys(run).filter((code) => codes.includes(code));
    if (editor.live.getState().view.step >= end) {
      for (const code of held) await commitCommand(transaction, { type: 'key', code, down: false });
    } else if (held.length > 0) {
      const closed = [...run, ...keyReleases(held, end)];
      await worker.call('rewrite', [closed, end, end], signal);
      stores.changeWork({ run: closed });
    }
  });
}
