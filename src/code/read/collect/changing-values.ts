import { changingVariable, switchesIn, type Use } from '../evaluate/changes';
import type { Machine } from '../evaluate/machine';
import type { Draft } from './drafts';

/** Groups that come from a counter, and layers that a flag switches. */
export function reportChangingValues(machine: Machine, drafts: readonly Draft[]): void {
  const groups = drafts.map(({ group }): Use => [group.value, group.line]);
  const text = 'changes, so this line may also give filters that are not shown.';
  for (const [value, line] of [...switchesIn(machine), ...groups]) {
    const name = changingVariable(value);
    if (name !== undefined) machine.warn('doubtful-change', line, name, text);
  }
}
