import { takeBackUnfinished } from '../../canvas/state/unfinished';
import type { Editor } from '../../editor/editor';
import { redo, undo } from '../../editor/history/undo';

// A person should not have to wait for a long seek to end, as a script's next call does.

export function undoNow(editor: Editor): Promise<void> {
  if (takeBackUnfinished()) return Promise.resolve();
  editor.stopTravel();
  return undo(editor);
}

export function redoNow(editor: Editor): Promise<void> {
  editor.stopTravel();
  return redo(editor);
}
