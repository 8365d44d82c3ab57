import { stringLiteral } from '../../code/identifier';
import type { Rule } from '../../scene/model/rules';
import type { Scene } from '../../scene/model/types';
import { object } from './literals';
import type { FilterIdentifiers } from './statements';

/** In the order that they act in the app. Shattering would need all of the knife's geometry. */
const CARRIED: readonly Rule['do'][] = ['count', 'setFilter', 'remove'];

export function carriedRules({ rules }: Scene): Rule[] {
  return CARRIED.flatMap((action) => rules.filter((rule) => rule.do === action));
}

export function ruleStatement(rule: Rule, filters: FilterIdentifiers): string {
  const filter = (name: string | undefined): string | undefined => name && filters.get(name);
  const fields = {
    on: stringLiteral(rule.on),
    a: filter(rule.a),
    b: filter(rule.b),
    minSpeed: rule.minSpeed,
    after: rule.after,
    do: stringLiteral(rule.do),
    to: filter(rule.to),
    count: rule.count,
  } satisfies Record<Exclude<keyof Rule, 'id' | 'pieces' | 'label'>, unknown>;
  return `rule(${stringLiteral(rule.id)}, ${object(fields)});`;
}
