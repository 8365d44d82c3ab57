import { useEffect, useState } from 'react';
import { uiStore } from '../../canvas/state/canvas-state';
import type { View } from '../../scene/view/view';
import { useEditor } from '../page-context';

const REFRESH_MS = 250;

/** The view, a few times a second while time runs, and at once after an edit or a selection. */
export function useLiveView(): View {
  const editor = useEditor();
  const [view, setView] = useState(() => editor.live.getState().view);

  useEffect(() => {
    let timer: number | undefined;
    const refresh = (): void => {
      clearTimeout(timer);
      timer = undefined;
      setView(editor.live.getState().view);
    };
    refresh();
    const stops = [
      editor.live.subscribe(() => {
        const { playing, travel } = editor.work.getState();
        if (playing || travel) timer ??= window.setTimeout(refresh, REFRESH_MS);
        else refresh();
      }),
      editor.work.subscribe(({ run, workId, playing }, before) => {
        const edited = run !== before.run && run.at(-1)?.type === 'edit';
        // The frame that goes with this change may be stored just after it.
        if (edited || workId !== before.workId || playing !== before.playing)
          queueMicrotask(refresh);
      }),
      uiStore.subscribe(({ selection }, before) => selection !== before.selection && refresh()),
    ];
    return () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
    };
  }, [editor]);

  return view;
}
