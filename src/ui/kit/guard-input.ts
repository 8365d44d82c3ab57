import { guardDoubleClicks } from './double-click';
import { guardKeyRepeat } from './key-repeat';

const DRAGGED_ON = 'canvas, [role=application], [role=separator], [role=checkbox], [type=range]';

/** The browser takes a drag that begins among selected text for a drag of that text. */
function dropTextSelection({ target }: PointerEvent): void {
  if (target instanceof Element && target.closest(DRAGGED_ON)) getSelection()?.removeAllRanges();
}

/** Keeps presses from doing what was not meant, all over the page, until told to stop. */
export function guardInput(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  guardDoubleClicks(signal);
  guardKeyRepeat(signal);
  document.addEventListener('pointerdown', dropTextSelection, { capture: true, signal });
  return () => listening.abort();
}
