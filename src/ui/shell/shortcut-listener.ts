import { attempt } from '../../browser/notices';
import { pause } from '../../editor/actions/time';
import type { Editor } from '../../editor/editor';
import { driveWith, isDriving } from '../drive/held-keys';
import { TYPED_IN } from '../kit/controls';
import { type Shortcut, togglePlaying } from './common-shortcuts';
import { keysOf } from './keys';
import { watchPointerFocus } from './pointer-focus';
import { SCENE_CANVAS_ID } from './scene-focus';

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

function onKeyDown(editor: Editor, shortcuts: readonly Shortcut[], event: KeyboardEvent): void {
  // Autofill sends key events that name no key.
  if (!event.key || event.defaultPrevented || document.querySelector('dialog[open]')) return;
  const keys = keysOf(event);
  if (event.target instanceof Element && controlUses(event.target, keys)) return;
  if (!isWorkedBy(event) && driveWith(editor, event)) return;
  const [reading] = editor.readings.underWay.getState();
  // Its Cancel button is some sixty Tab stops from the canvas.
  if (keys === 'Escape' && reading) return reading.cancel();
  if (keys === 'Escape' && isDriving(editor, 'Space')) return attempt(pause(editor));
  const shortcut = shortcuts.find((each) => each.keys.includes(keys));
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
export function listenForShortcuts(editor: Editor, shortcuts: readonly Shortcut[]): () => void {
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
  window.addEventListener('keydown', (event) => onKeyDown(editor, shortcuts, event), { signal });
  return () => listening.abort();
}
