import type { Settings } from '../../scene/model/types';
import type { Command } from '../../scene/run/commands';
import { fetchCode } from '../fetch-code';

export type RuleRuntime = typeof import('./runtime');

/** Undefined if neither the settings nor the commands have a rule. */
export async function loadRulesFor(
  commands: readonly Command[],
  settings?: Settings,
): Promise<RuleRuntime | undefined> {
  const patches = commands
    .flatMap((command) => (command.type === 'edit' ? command.edits : []))
    .flatMap((edit) => (edit.type === 'updateSettings' ? edit.patch : []));
  if (![settings, ...patches].some((one) => one?.rules?.length || one?.underway)) return undefined;
  return fetchCode('rules', import('./runtime'));
}
