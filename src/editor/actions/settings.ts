import type { Settings } from '../../scene/model/types';
import type { SettingsPatch } from '../../scene/run/commands';
import { edit } from '../commands/edit';
import type { Editor } from '../editor';

/** Changes one setting, from the value that it has when the edit's turn comes. */
export function changeSetting<K extends keyof SettingsPatch>(
  editor: Editor,
  label: string,
  key: K,
  change: (old: Settings[K]) => Settings[K],
): Promise<void> {
  return edit(editor, label, (basis) => [
    { type: 'updateSettings', patch: { [key]: change(basis[key]) } },
  ]);
}

export function removeRuler(editor: Editor): Promise<void> {
  return changeSetting(editor, 'remove ruler', 'overlays', ({ ruler: _ruler, ...rest }) => rest);
}
