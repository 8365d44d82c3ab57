import { reportSlips } from '../dialects/misspellings';
import type { Machine } from '../evaluate/machine';
import type { Thing } from '../evaluate/values';
import type { Draft } from './drafts';
import { traceUses } from './uses';

/** The filter fields of engines that are not read: p2, Babylon.js and others. */
const OTHER_ENGINES = /^(collision(Category|Group|Mask)|filter(Membership|Collide)Mask)$/;

/** Fields that are plainly meant for a filter, but that no filter was read from. */
export function reportUnreadFields(machine: Machine, drafts: readonly Draft[]): void {
  const { category, mask, group } = traceUses(drafts);
  const suspects = new Set<Thing>(drafts.map(({ thing }) => thing));
  for (const { parent } of machine.filters) if (parent?.shape === 'open') suspects.add(parent);
  for (const constant of machine.constants) {
    const { name, line, owner, origin, passing } = constant;
    if (!owner || owner.shape === 'scope' || passing) continue;
    if (owner.key === 'filter') suspects.add(owner);
    const isRead = [category, mask, group].some((used) => used.has(constant));
    if (isRead || origin.kind !== 'integer' || origin.form === 'group' || !OTHER_ENGINES.test(name))
      continue;
    const text =
      "is set on something that is not known as an engine's body, so no filter was read from it.";
    machine.warn('unread-field', line, name, text);
  }
  for (const thing of suspects) reportSlips(machine, thing);
}
