import { attempt } from '../../browser/notices';
import { ZOOM_STEP, zoomBy, zoomToFit } from '../../canvas/camera/camera';
import { uiStore } from '../../canvas/state/canvas-state';
import { deleteSelection, duplicateSelection, selectAll } from '../../canvas/state/selection';
import { takeBackUnfinished } from '../../canvas/state/unfinished';
import { restart } from '../../editor/actions/restart';
import { pause, play, step, stepBack } from '../../editor/actions/time';
import type { Editor } from '../../editor/editor';
import { driveWith, isDriving } from '../drive/held-keys';
import { TYPED_IN } from '../kit/controls';
import { redoNow, undoNow } from './history';
import { keysOf } from './keys';
import { watchPointerFocus } from './pointer-focus';
import { SCENE_CANVAS_ID } from './scene-focus';
import { TOOLS, TOOL_NAMES } from './tools';

interface Shortcut {
  readonly label: string;
  /** Spelt as `keysOf` spells them. The list shows the first. */
  readonly keys: readonly [string, ...string[]];
  /** Absent where the canvas or the browser handles the keys. */
  readonly run?: (editor: Editor) => unknown;
  /** Holding the keys does it again and again. */
  readonly repeats?: boolean;
}

function togglePlaying(editor: Editor): Promise<void> {
  return editor.work.getState().playing ? pause(editor) : play(editor);
}

export const SHORTCUTS: Readonly<Record<string, readonly Shortcut[]>> = {
  Tools: TOOL_NAMES.map((tool) => ({
    label: TOOLS[tool].label,
    keys: [TOOLS[tool].key],
    run: () => uiStore.setState({ tool }),
  })),
  Time: [
    { label: 'Play or pause', keys: ['Space'], run: togglePlaying },
    { label: 'Pause, if the scene uses Space', keys: ['Esc'] },
    { label: 'One step on', keys: ['.'], run: step, repeats: true },
    { label: 'One step back', keys: [','], run: stepBack, repeats: true },
    { label: 'Restart', keys: ['Shift+R'], run: restart },
  ],
  Editing: [
    { label: 'Undo', keys: ['Mod+Z'], run: undoNow, repeats: true },
    { label: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'], run: redoNow, repeats: true },
    { label: 'Select all', keys: ['Mod+A'], run: selectAll },
    { label: 'Duplicate', keys: ['Mod+D'], run: duplicateSelection },
    { label: 'Copy', keys: ['Mod+C'] },
    { label: 'Cut out', keys: ['Mod+X'] },
    { label: 'Paste', keys: ['Mod+V'] },
    {
      label: 'Delete',
      keys: ['Delete', 'Backspace'],
      run: (editor) => takeBackUnfinished() || deleteSelection(editor),
    },
  ],
  View: [
    { label: 'Zoom in', keys: ['+', '='], run: () => zoomBy(ZOOM_STEP), repeats: true },
    { label: 'Zoom out', keys: ['-'], run: () => zoomBy(1 / ZOOM_STEP), repeats: true },
    { label: 'Zoom to fit', keys: ['0'], run: zoomToFit },
    { label: 'This list', keys: ['?'], run: () => uiStore.setState({ dialog: 'shortcuts' }) },
  ],
  'On the canvas': [
    { label: 'Move the crosshair, or nudge', keys: ['Arrows'] },
    { label: 'Further', keys: ['Shift+Arrows'] },
    { label: 'Crosshair by one pixel', keys: ['Alt+Arrows'] },
    { label: 'Press, then release', keys: ['Enter'] },
    { label: 'Menu', keys: ['Shift+F10'] },
    { label: 'Cancel, or deselect', keys: ['Esc'] },
  ],
  'With a mouse': [
    { label: 'Add to the selection', keys: ['Shift+Click'] },
    { label: 'Keep square, or snap to 15°', keys: ['Shift+Drag'] },
    { label: 'Change a pendulum’s length', keys: ['Shift+Drag'] },
    { label: 'Zoom', keys: ['Wheel'] },
    { label: 'Pan', keys: ['Right drag'] },
    { label: 'Menu', keys: ['Right click'] },
  ],
};

const HISTORY_KEYS = new Set(['Mod+Z', 'Mod+Shift+Z', 'Mod+Y']);
const PRESSED_BY_SPACE =
  'button, summary, input:not([type=range]), [role=checkbox], [role=option], [role=gridcell]';

function controlUses(control: Element, keys: string): boolean {
  // Once a field's text is in the scene, it is the scene's to undo.
  if (control.matches('[data-settled]') && HISTORY_KEYS.has(keys)) return false;
  if (control.matches(TYPED_IN)) return true;
  if (keys.startsWith('Mod+')) return false;
  if (control.closest('select, [popover]')) return true;
  return keys === 'Space' && control.matches(PRESSED_BY_SPACE);
}

/** Whether the browser works the control that has the focus with this key. */
function isWorkedBy({ key, target }: KeyboardEvent): boolean {
  const controls = key === 'Enter' ? PRESSED_BY_SPACE : '[type=range], [type=radio]';
  return (
    /^(Enter|Arrow|Home|End)/.test(key) && target instanceof Element && target.matches(controls)
  );
}

function onKeyDown(editor: Editor, event: KeyboardEvent): void {
  // Autofill sends key events that name no key.
  if (!event.key || event.defaultPrevented || document.querySelector('dialog[open]')) return;
  const keys = keysOf(event);
  if (event.target instanceof Element && controlUses(event.target, keys)) return;
  if (!isWorkedBy(event) && driveWith(editor, event)) return;
  if (keys === 'Escape' && isDriving(editor, 'Space')) return attempt(pause(editor));
  const shortcut = Object.values(SHORTCUTS)
    .flat()
    .find((each) => each.keys.includes(keys));
  if (!shortcut?.run) return;
  event.preventDefault();
  if (shortcut.repeats || !event.repeat) attempt(Promise.resolve(shortcut.run(editor)));
}

/** Space plays after a click. The control gives up the focus, or the key would press it too. */
function playInstead(editor: Editor, event: KeyboardEvent, control: HTMLElement): void {
  if (keysOf(event) !== 'Space' || !control.matches(PRESSED_BY_SPACE)) return;
  event.preventDefault();
  event.stopPropagation();
  control.blur();
  if (!event.repeat) attempt(togglePlaying(editor));
}

/** Returns a function that stops listening. */
export function listenForShortcuts(editor: Editor): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const wasClicked = watchPointerFocus(signal);
  const beforeControls = (event: KeyboardEvent): void => {
    const { key, target } = event;
    if (!key || !(target instanceof HTMLElement)) return;
    // A control that was reached by the keyboard keeps the keys that work it.
    if (target.id !== SCENE_CANVAS_ID && !wasClicked(target)) return;
    if (target.matches(TYPED_IN) || target.closest('dialog, [popover]')) return;
    if (!driveWith(editor, event)) playInstead(editor, event, target);
  };
  window.addEventListener('keydown', beforeControls, { capture: true, signal });
  window.addEventListener('keydown', (event) => onKeyDown(editor, event), { signal });
  return () => listening.abort();
}
