import { pageReader } from '../../browser/reading/page-reader';
import { openWork } from '../../editor/actions/open';
import { seek } from '../../editor/actions/time';
import { createEditor, type Editor } from '../../editor/editor';
import type { Port } from '../../editor/worker/client';
import { secondsText } from '../../scene/model/units';
import type { Recording } from '../../scene/run/commands';

interface Replay {
  readonly recording: Recording;
  readonly steps: readonly number[];
  /** The body that the forces overlay is for. */
  readonly selected?: string;
  /** Told how much of a long way to the first step has been gone, from 0 to 1. */
  readonly onApproach?: (share: number) => void;
}

/**
 * Plays a recording in an editor of its own, and hands that over at each of `steps`. The user's
 * editor is never touched. An abort ends the worker at once, even in the middle of a long seek.
 */
export async function* replayAt(
  port: Port,
  { recording, steps, selected, onApproach }: Replay,
  signal: AbortSignal,
): AsyncGenerator<Editor> {
  signal.throwIfAborted();
  let complaint = '';
  const editor = createEditor(port, pageReader, ({ text }) => (complaint = text));
  const close = (): void => editor.close();
  signal.addEventListener('abort', close);
  editor.work.subscribe(({ travel }) => {
    if (travel && travel.to === steps[0]) onApproach?.(travel.at / travel.to);
  });
  try {
    editor.watchBody(selected);
    await openWork(editor, () => ({ recording }));
    for (const step of steps) {
      await seek(editor, step);
      const reached = editor.live.getState().view.step;
      if (reached !== step)
        throw new Error(`The replay stopped at ${secondsText(reached)}. ${complaint}`.trim());
      yield editor;
    }
  } finally {
    signal.removeEventListener('abort', close);
    close();
  }
}
