import { createStore } from 'zustand/vanilla';
import { attempt, dismissNotices, errorText, showNotice } from '../../browser/notices';
import { openSample, openSource } from '../../editor/actions/open';
import { pause } from '../../editor/actions/time';
import type { Editor } from '../../editor/editor';
import { undo } from '../../editor/history/undo';
import { holdKeptRuns } from './kept-runs';

/** Why the scene in the address is not on show. */
export const problemStore = createStore<{ readonly problem: string | null }>(() => ({
  problem: null,
}));

async function openAuthorsScene(editor: Editor): Promise<void> {
  dismissNotices(() => true);
  editor.stopTravel();
  if (location.hash !== '') return openSource(editor, location.href, { asSent: true });
  const { default: playground } = await import('../../scene/examples/playground.json?parsed');
  return openSample(editor, playground, { playing: true });
}

/** Opens the link in the address, or else the first example, and from then on each new link. */
export function followAddress(editor: Editor): Promise<void> {
  let releaseRuns: (() => void) | undefined;
  async function open(): Promise<void> {
    const { hash } = location;
    releaseRuns?.();
    try {
      await openAuthorsScene(editor);
      releaseRuns?.();
      if (hash === location.hash) releaseRuns = holdKeptRuns(editor, hash);
    } catch (error) {
      problemStore.setState({ problem: errorText(error) });
      if (editor.work.getState().playing) attempt(pause(editor));
    }
  }
  editor.work.subscribe(({ workId }, before) => {
    if (workId !== before.workId) problemStore.setState({ problem: null });
  });
  addEventListener('hashchange', () => void open());
  return open();
}

/** Goes back to the author's scene, and offers the visitor's changes and runs back. */
export async function reset(editor: Editor): Promise<void> {
  const changed = ![null, 'open'].includes(editor.work.getState().undoLabel);
  await openAuthorsScene(editor);
  if (!changed) return;
  await editor.schedule(({ history }) =>
    showNotice({
      kind: 'info',
      text: 'The scene is back as its author made it.',
      action: { label: 'Undo', run: () => undo(editor) },
      expiry: history.expiry,
    }),
  );
}
