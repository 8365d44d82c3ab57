import type { Party } from '../../contacts/types';
import { memoize } from '../../geometry/memo';
import { vecLength } from '../../geometry/vec';
import { ruleCounts, type EarlierContact, type Rule, type Underway } from '../../scene/model/rules';
import type { Settings } from '../../scene/model/types';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import type { LiveCollider } from '../world/collider';
import { collidersImpact } from '../world/impact';
import type { World } from '../world/world';
import { createRuleState, pairKey } from './state';

/** px. Engines count bodies as touching across a small gap, and a link rounds their places. */
const GAP = 2;

/** px. The furthest that any part of it moves in a step. */
function stride({ bodies }: World, { carrier, reach }: LiveCollider): number {
  const { vx, vy, spin } = bodies[carrier]!.motion;
  return (vecLength([vx, vy]) + Math.abs(spin) * reach) / STEPS_PER_SECOND;
}

/** Takes up the rules' work where the scene says that it stood. */
export function resumeRules(world: World): void {
  const { contacts = [], due = [], counted = [] } = world.draft.settings.underway ?? {};
  const state = (world.rules = { ...createRuleState(), due: [...due] });
  for (const { rule, times } of counted) state.counted.set(rule, times);
  for (const { steps, fired = [], ...ids } of contacts) {
    const [a, b] = [ids.a, ids.b].map((id) => world.colliders[world.slots.get(id) ?? -1]);
    // The scene may have been edited since it was taken.
    if (!a || !b || !collidersImpact(world, a, b, GAP + stride(world, a) + stride(world, b)))
      continue;
    const key = pairKey(a.party, b.party);
    state.memories.set(key, { since: world.step - steps, fired });
    state.awaited.set(key, [a.party, b.party]);
  }
}

/** Whether a rule could ever hear of a contact, with `own` as the side that has its filter `a`. */
const concernOf = memoize((rules: readonly Rule[]): ((own: Party, other: Party) => boolean) => {
  const refilters = rules.some((rule) => rule.do === 'setFilter');
  const partners = new Map(rules.map(({ a }) => [a, new Set<string | undefined>()]));
  for (const { a, b } of rules) partners.get(a)!.add(refilters ? undefined : b);
  return (own, other) => {
    const filters = partners.get(own.filter);
    return filters !== undefined && (filters.has(undefined) || filters.has(other.filter));
  };
});

/** Only those that concern a rule, which keeps frames and links small. */
function contactsNow(world: World): EarlierContact[] {
  const { memories, awaited } = world.rules;
  const concerns = concernOf(world.draft.settings.rules);
  const contacts: EarlierContact[] = [];
  const add = (a: Party, b: Party, began: number): void => {
    if (!concerns(a, b) && !concerns(b, a)) return;
    const { since, fired } = memories.get(pairKey(a, b)) ?? { since: began, fired: [] };
    const steps = world.step - since;
    contacts.push({ a: a.id, b: b.id, steps, ...(fired.length > 0 && { fired }) });
  };
  world.contacts.forEach((slotA, slotB, { step }) =>
    add(world.colliders[slotA]!.party, world.colliders[slotB]!.party, step),
  );
  for (const [a, b] of awaited.values()) add(a, b, world.step);
  return contacts;
}

/** The lists that hold something, or undefined if none does. */
function tidied(lists: Underway): Underway | undefined {
  const kept = Object.entries(lists).filter(([, list]) => list.length > 0);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** What the rules, as the settings have them, need to go on from here. */
export function underwayNow(world: World): Underway | undefined {
  const { rules } = world.draft.settings;
  if (rules.length === 0) return undefined;
  const counted = rules.flatMap(({ id: rule }) => {
    const times = world.rules.counted.get(rule);
    return times ? { rule, times } : [];
  });
  return tidied({ contacts: contactsNow(world), due: [...world.rules.due], counted });
}

/** For a scene that starts here. Its counts are in the rules themselves, where they can be edited. */
export function rulesMoment(world: World): Pick<Settings, 'rules' | 'underway'> {
  const counts = ruleCounts(world.draft.settings.rules, world.rules.counted);
  const rules = world.draft.settings.rules.map((rule) =>
    rule.do === 'count' && counts[rule.id] ? { ...rule, count: counts[rule.id] } : rule,
  );
  const underway = tidied({ ...underwayNow(world), counted: [] });
  return { rules, ...(underway && { underway }) };
}
