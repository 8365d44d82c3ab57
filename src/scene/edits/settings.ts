import type { Edit, SettingsPatch } from '../run/commands';
import type { Draft } from './draft';
import { RULE_FILTERS, type Rule } from '../model/rules';
import type { Settings } from '../model/types';
import { checkFilterExists } from './checks';
import { patched, patchInverse } from './patch';
import { Refusal } from './refusal';

function checkRules({ settings }: Draft, rules: readonly Rule[]): void {
  const names = new Set<string | undefined>([
    undefined,
    ...settings.filters.map(({ name }) => name),
  ]);
  rules.forEach((rule, at) => {
    const field = RULE_FILTERS.find((one) => !names.has(rule[one]));
    if (field)
      throw new Refusal(`rules[${at}] "${rule.id}", ${field}: unknown filter "${rule[field]}"`);
  });
}

export function updateSettings(draft: Draft, patch: SettingsPatch): Edit[] {
  for (const { a, b } of patch.expectations ?? []) {
    checkFilterExists(draft, a);
    checkFilterExists(draft, b);
  }
  checkRules(draft, patch.rules ?? []);
  const old = draft.settings;
  draft.settings = patched<Settings>(old, patch);
  return [{ type: 'updateSettings', patch: patchInverse(old, patch) }];
}
