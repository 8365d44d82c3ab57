import { attempt } from '../../browser/notices';
import type { Editor } from '../../editor/editor';
import { copySelection } from '../state/clipboard';
import { deleteSelection } from '../state/selection';

/** Text in a field, or marked on the page, is what the user means to copy. */
function isAboutText(canvas: HTMLCanvasElement): boolean {
  const { activeElement } = document;
  if (activeElement === canvas) return false;
  const inText = activeElement?.closest('textarea, input:not([type=checkbox]), dialog');
  return Boolean(inText) || getSelection()?.isCollapsed === false;
}

export function listenToCopying(
  canvas: HTMLCanvasElement,
  editor: Editor,
  signal: AbortSignal,
): void {
  function copy(event: ClipboardEvent): void {
    const text = isAboutText(canvas) ? '' : copySelection(editor);
    if (text === '' || !event.clipboardData) return;
    event.preventDefault();
    event.clipboardData.setData('text/plain', text);
    if (event.type === 'cut') attempt(deleteSelection(editor));
  }
  document.addEventListener('copy', copy, { signal });
  document.addEventListener('cut', copy, { signal });
}
