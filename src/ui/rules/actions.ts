import { edit } from '../../editor/commands/edit';
import type { Editor } from '../../editor/editor';
import { checkLimit } from '../../scene/edits/checks';
import { patched } from '../../scene/edits/patch';
import { DEFAULT_FILTER } from '../../scene/model/defaults';
import { freeId } from '../../scene/model/ids';
import { LIMITS } from '../../scene/model/limits';
import { unusedOptions, type Rule } from '../../scene/model/rules';
import type { Settings } from '../../scene/model/types';
import type { Patch, Recording } from '../../scene/run/commands';
import { deletedLater } from '../../scene/run/renaming';
import { isEdit } from '../../scene/run/run';
import { countName } from './wording';

export type RulePatch = Patch<Omit<Rule, 'id'>>;

function editRules(
  editor: Editor,
  label: string,
  change: (basis: Settings) => readonly Rule[],
): Promise<void> {
  return edit(editor, label, (basis) => [
    { type: 'updateSettings', patch: { rules: change(basis) } },
  ]);
}

/** Not that of a deleted rule either, whose count and log rows the new one would inherit. */
function freeRuleId({ start, run }: Omit<Recording, 'end'>): string {
  const edited = run
    .filter(isEdit)
    .flatMap(({ edits }) => edits)
    .flatMap((one) => (one.type === 'updateSettings' && one.patch.rules) || []);
  return freeId('rule 1', new Set([...start.rules, ...edited].map(({ id }) => id)));
}

function freeCountName(rules: readonly Rule[]): string {
  return freeId('Score', new Set(rules.map(countName)));
}

/** It only counts at first, so that a running scene comes to no harm while it is being written. */
export function addRule(editor: Editor, filter: string): Promise<void> {
  return editRules(editor, 'add rule', ({ rules, filters }) => {
    checkLimit(rules.length + 1, LIMITS.rules, 'rules');
    const id = freeRuleId(editor.work.getState());
    const a = filters.some(({ name }) => name === filter) ? filter : DEFAULT_FILTER.name;
    return [...rules, { id, on: 'start', a, do: 'count', label: freeCountName(rules) }];
  });
}

/** Whatever the new phase and action do not use is dropped. */
export function changeRule(editor: Editor, id: string, patch: RulePatch): Promise<void> {
  return editRules(editor, 'change rule', ({ rules }) => {
    const at = rules.findIndex((rule) => rule.id === id);
    if (at < 0) throw deletedLater(id);
    const naming = patch.do === 'count' && rules[at]!.do !== 'count';
    const rule = patched<Rule>(
      rules[at]!,
      naming ? { label: freeCountName(rules), ...patch } : patch,
    );
    const unused = Object.fromEntries(unusedOptions(rule).map((option) => [option, null]));
    return rules.with(at, patched(rule, unused));
  });
}

export function removeRule(editor: Editor, id: string): Promise<void> {
  return editRules(editor, 'delete rule', ({ rules }) => rules.filter((rule) => rule.id !== id));
}
