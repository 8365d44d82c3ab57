import type { Edit, SettingsPatch } from '../run/commands';
import type { Draft } from './draft';
import type { Settings } from '../model/types';
import { checkFilterExists } from './checks';
import { patched, patchInverse } from './patch';

export function updateSettings(draft: Draft, patch: SettingsPatch): Edit[] {
  for (const { a, b } of patch.expectations ?? []) {
    checkFilterExists(draft, a);
    checkFilterExists(draft, b);
  }
  const old = draft.settings;
  draft.settings = patched<Settings>(old, patch);
  return [{ type: 'updateSettings', patch: patchInverse(old, patch) }];
}
