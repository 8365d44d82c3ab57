import { ZOOM_STEP, zoomBy, zoomToFit } from '../../canvas/camera/camera';
import { type ToolName, uiStore } from '../../canvas/state/canvas-state';
import { restart } from '../../editor/actions/restart';
import { pause, play, step, stepBack } from '../../editor/actions/time';
import type { Editor } from '../../editor/editor';
import { redoNow, undoNow } from './history';
import { TOOLS } from './tools';

// The shortcuts that the editor and the player share.

export interface Shortcut {
  readonly label: string;
  /** Spelt as `keysOf` spells them. The list shows the first. */
  readonly keys: readonly [string, ...string[]];
  /** Absent where the canvas or the browser handles the keys. */
  readonly run?: (editor: Editor) => unknown;
  /** Holding the keys does it again and again. */
  readonly repeats?: boolean;
}

export function togglePlaying(editor: Editor): Promise<void> {
  return editor.work.getState().playing ? pause(editor) : play(editor);
}

export function toolShortcut(tool: ToolName): Shortcut {
  return {
    label: TOOLS[tool].label,
    keys: [TOOLS[tool].key],
    run: () => uiStore.setState({ tool }),
  };
}

export const TIME_SHORTCUTS: readonly Shortcut[] = [
  { label: 'Play or pause', keys: ['Space'], run: togglePlaying },
  { label: 'Pause, if the scene uses Space', keys: ['Esc'] },
  { label: 'One step on', keys: ['.'], run: step, repeats: true },
  { label: 'One step back', keys: [','], run: stepBack, repeats: true },
  { label: 'Restart', keys: ['Shift+R'], run: restart },
];

export const HISTORY_SHORTCUTS: readonly Shortcut[] = [
  { label: 'Undo', keys: ['Mod+Z'], run: undoNow, repeats: true },
  { label: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'], run: redoNow, repeats: true },
];

export const ZOOM_SHORTCUTS: readonly Shortcut[] = [
  { label: 'Zoom in', keys: ['+', '='], run: () => zoomBy(ZOOM_STEP), repeats: true },
  { label: 'Zoom out', keys: ['-'], run: () => zoomBy(1 / ZOOM_STEP), repeats: true },
  { label: 'Zoom to fit', keys: ['0'], run: zoomToFit },
];
