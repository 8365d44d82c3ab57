import { dismissNotices, notify } from '../browser/notices';
import { showPanel, uiStore } from '../canvas/state/canvas-state';
import { closeWhy } from '../canvas/state/why';
import type { Editor } from '../editor/editor';
import { recordedError } from '../editor/tape/refusal';
import type { Scene } from '../scene/model/types';
import { setNotesOpen } from './shell/layout';
import { TOOLS } from './shell/tools';

/** What the page showed of one piece of work would mislead about the next. */
function showNewWork({ notes, plots, controls = [] }: Scene): void {
  closeWhy();
  // A teacher's link opens ready to measure.
  if (plots.length > 0) showPanel('plots');
  else uiStore.setState({ bottomPanel: 'contacts' });
  // A lab is for measuring, and a first drag must not cut its apparatus.
  const isLab = plots.length > 0 || controls.length > 0;
  if (isLab && uiStore.getState().tool === 'knife') uiStore.setState({ tool: 'move' });
  // Last, so that a small phone starts with what to try.
  setNotesOpen(notes.trim() !== '');
}

/** Sets the editor's page up for each piece of work that it opens. */
export function followWork(editor: Editor): void {
  editor.work.subscribe(({ workId, opening, scene, tape }, before) => {
    // Errors from before the first scene say why that is not the one that was asked for.
    if (opening && !before.opening && workId) dismissNotices(({ kind }) => kind === 'error');
    if (workId === before.workId) return;
    if (tape) uiStore.setState({ tool: 'why' });
    else if (before.tape) uiStore.setState({ tool: 'knife' });
    showNewWork(scene);
  });
  uiStore.subscribe(({ tool }, before) => {
    if (tool === before.tool || TOOLS[tool].tapeHint || !editor.work.getState().tape) return;
    uiStore.setState({ tool: before.tool });
    notify('info', recordedError(`${TOOLS[tool].label} has nothing to act on`).message);
  });
}
