import type { Counts, Rule } from '../../scene/model/rules';

/** A start that needs some speed reads as a hit. */
export type Trigger = Rule['on'] | 'hit';

export const TRIGGER_WORDS: Readonly<Record<Trigger, string>> = {
  start: 'starts touching',
  hit: 'hits',
  ongoing: 'keeps touching',
  end: 'stops touching',
};

export const ACTION_WORDS: Readonly<Record<Rule['do'], string>> = {
  remove: 'remove it',
  shatter: 'shatter it',
  setFilter: 'turn it into',
  count: 'add 1 to',
};

export function triggerOf({ on, minSpeed }: Rule): Trigger {
  return minSpeed ? 'hit' : on;
}

export function article(name: string): string {
  return /^[aeiou]/i.test(name) ? 'an' : 'a';
}

export function countName({ id, label = id }: Rule): string {
  return label;
}

/** Without its numbers. */
export function ruleSentence(rule: Rule): string {
  const one = (name: string): string => `${article(name)} ${name}`;
  const meeting = `${one(rule.a)} ${TRIGGER_WORDS[triggerOf(rule)]} ${rule.b ? one(rule.b) : 'anything'}`;
  const object = rule.do === 'count' ? ` ${countName(rule)}` : rule.to ? ` ${one(rule.to)}` : '';
  return `When ${meeting}, ${ACTION_WORDS[rule.do]}${object}.`;
}

/** As a player sees them: counts of one name add up. */
export function namedCounts(rules: readonly Rule[], counts: Counts): Map<string, number> {
  const sums = new Map<string, number>();
  for (const rule of rules.filter(({ id }) => Object.hasOwn(counts, id))) {
    sums.set(countName(rule), (sums.get(countName(rule)) ?? 0) + counts[rule.id]!);
  }
  return sums;
}
