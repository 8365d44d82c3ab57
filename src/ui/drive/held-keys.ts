import { attempt } from '../../browser/notices';
import { letGoOfKeys, setKey } from '../../editor/commands/keys';
import type { Editor } from '../../editor/editor';
import { boundKeys } from '../../scene/run/keys';

/** A key of the keyboard by its code, or a pointer by its id. */
type Holder = string | number;

/** The key that each holds down. A key is down until the last of its holders lets go. */
const holders = new Map<Holder, string>();

export function holdKey(editor: Editor, holder: Holder, code: string): void {
  const down = [...holders.values()].includes(code);
  holders.set(holder, code);
  if (!down) attempt(setKey(editor, code, true));
}

export function letGo(editor: Editor, leaving: readonly Holder[]): void {
  const codes = leaving.flatMap((holder) => holders.get(holder) ?? []);
  for (const holder of leaving) holders.delete(holder);
  const freed = codes.filter((code) => ![...holders.values()].includes(code));
  if (freed.length > 0) attempt(letGoOfKeys(editor, freed));
}

/** Whether the key is the scene's, and no shortcut, just now. */
export function isDriving(editor: Editor, code: string): boolean {
  return editor.work.getState().playing && boundKeys(editor.live.getState().view).includes(code);
}

/** Says if the scene has taken the press. */
export function driveWith(editor: Editor, event: KeyboardEvent): boolean {
  const { code, repeat, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || !isDriving(editor, code)) return false;
  event.preventDefault();
  event.stopPropagation();
  if (!repeat) holdKey(editor, code, code);
  return true;
}

/** Lets go of keys as the user does, and wherever the page might never hear of that. */
export function keepKeysFromSticking(editor: Editor): void {
  const letGoOfAll = (): void => letGo(editor, [...holders.keys()]);

  function onKeyUp(event: KeyboardEvent): void {
    // Space would press the button that has the focus.
    if (holders.has(event.code)) event.preventDefault();
    // macOS reports no key's release while ⌘ is down.
    if (event.key === 'Meta') letGoOfAll();
    else letGo(editor, [event.code]);
  }

  addEventListener('keyup', onKeyUp, true);
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, ({ pointerId }) => letGo(editor, [pointerId]), true);
  }
  addEventListener('blur', letGoOfAll);
  // The browser's own menu takes the keyboard.
  addEventListener('contextmenu', (event) => event.defaultPrevented || letGoOfAll());
  editor.work.subscribe(({ playing, hidden }, before) => {
    if (hidden || (before.playing && !playing)) letGoOfAll();
  });
}
