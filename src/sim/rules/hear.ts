import type { LogEntry, Party } from '../../contacts/types';
import { memoize } from '../../geometry/memo';
import type { Rule } from '../../scene/model/rules';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import type { World } from '../world/world';
import { pairKey } from './state';

/** Steps. A time that is a whole number of steps must not be rounded up to the next. */
const ROUNDING = 1e-9;

const rulesByPhase = memoize((rules: readonly Rule[]): Record<Rule['on'], Rule[]> => {
  const byPhase: Record<Rule['on'], Rule[]> = { start: [], ongoing: [], end: [] };
  for (const rule of rules) byPhase[rule.on].push(rule);
  return byPhase;
});

function rulesOn(world: World, phase: Rule['on']): readonly Rule[] {
  return rulesByPhase(world.draft.settings.rules)[phase];
}

function fits({ a, b }: Rule, own: Party, other: Party): boolean {
  return own.filter === a && (b === undefined || other.filter === b);
}

/** Where both sides fit, it acts on both, but counts the contact once. */
function fire({ rules: { due } }: World, rule: Rule, a: Party, b: Party): void {
  const first = fits(rule, a, b);
  if (first) due.push({ rule: rule.id, body: a.owner });
  if (fits(rule, b, a) && !(first && rule.do === 'count'))
    due.push({ rule: rule.id, body: b.owner });
}

/** Its filter may have changed since the contact began. What has gone stays as it was then. */
function partyNow({ slots, colliders }: World, then: Party): Party {
  const slot = slots.get(then.id);
  return slot === undefined ? then : colliders[slot]!.party;
}

function hearEnd(world: World, a: Party, b: Party): void {
  const { memories } = world.rules;
  if (memories.size > 0) memories.delete(pairKey(a, b));
  const rules = rulesOn(world, 'end');
  if (rules.length === 0) return;
  const [nowA, nowB] = [partyNow(world, a), partyNow(world, b)];
  for (const rule of rules) fire(world, rule, nowA, nowB);
}

/** Notes the rules that a start or an end sets off. It changes nothing else, so it is safe mid-step. */
export function hearEvent(world: World, event: LogEntry): void {
  const { a, b } = event;
  if (event.phase === 'end') return hearEnd(world, a, b);
  const { awaited } = world.rules;
  if (awaited.size > 0 && awaited.delete(pairKey(a, b))) return;
  for (const rule of rulesOn(world, 'start')) {
    if (event.impact.speed >= (rule.minSpeed ?? 0)) fire(world, rule, a, b);
  }
}

/** A contact from before the start has ended, if the first step did not find it again. */
export function hearMissing(world: World): void {
  const { awaited } = world.rules;
  for (const [a, b] of awaited.values()) hearEnd(world, a, b);
  awaited.clear();
}

export function hearOngoing(world: World): void {
  const rules = rulesOn(world, 'ongoing');
  if (rules.length === 0) return;
  const { memories } = world.rules;
  world.contacts.forEach((slotA, slotB, start) => {
    const [a, b] = [world.colliders[slotA]!.party, world.colliders[slotB]!.party];
    for (const rule of rules) {
      if (!fits(rule, a, b) && !fits(rule, b, a)) continue;
      const key = pairKey(a, b);
      const { since, fired } = memories.get(key) ?? { since: start.step, fired: [] as string[] };
      const wait = Math.max(1, (rule.after ?? 0) * STEPS_PER_SECOND - ROUNDING);
      if (world.step - since < wait || fired.includes(rule.id)) continue;
      memories.set(key, { since, fired: [...fired, rule.id] });
      fire(world, rule, a, b);
    }
  });
}
