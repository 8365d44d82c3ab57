import * as z from 'zod/mini';
import { LIMITS } from '../model/limits';
import {
  RULE_ACTIONS,
  RULE_OPTIONS,
  RULE_PHASES,
  SHATTER_PIECES,
  unusedOptions,
  type Rule,
  type Underway,
} from '../model/rules';
import { integer, list, name, nonNegative, record, word, type FieldSchemas } from './fields';
import { quote } from './wording';

const ruleSchema: z.ZodMiniType<Rule> = record({
  id: name,
  on: word(RULE_PHASES),
  a: name,
  b: z.optional(name),
  minSpeed: z.optional(nonNegative),
  after: z.optional(nonNegative),
  do: word(RULE_ACTIONS),
  pieces: z.optional(integer(SHATTER_PIECES.least, SHATTER_PIECES.most)),
  to: z.optional(name),
  count: z.optional(integer(0)),
  label: z.optional(name),
} satisfies FieldSchemas<Rule>);

type Problem = readonly [path: string[], message: string];

function ruleProblem(rule: Rule, earlier: readonly Rule[]): Problem | undefined {
  if (earlier.some(({ id }) => id === rule.id)) {
    return [[], `duplicate id: ${quote(rule.id)} is already used`];
  }
  if (rule.do === 'setFilter' && rule.to === undefined) {
    return [['to'], 'is missing: "setFilter" needs the filter to give'];
  }
  const [unused] = unusedOptions(rule);
  if (!unused) return undefined;
  const [field, value] = RULE_OPTIONS[unused];
  return [[unused], `is only used where "${field}" is "${value}", not "${rule[field]}"`];
}

/** All is checked but whether the filters exist, which depends on the scene. */
export const rulesSchema = list(ruleSchema, LIMITS.rules, 'rules').check(
  z.superRefine((rules, context) => {
    rules.forEach((rule, at) => {
      const [path, message] = ruleProblem(rule, rules.slice(0, at)) ?? [];
      if (path) context.addIssue({ code: 'custom', path: [at, ...path], message });
    });
  }),
);

const fired = z.optional(list(name, LIMITS.rules, 'rules'));

export const underwaySchema: z.ZodMiniType<Underway> = record({
  contacts: z.optional(z.array(record({ a: name, b: name, steps: integer(0), fired }))),
  due: z.optional(z.array(record({ rule: name, body: name }))),
  counted: z.optional(list(record({ rule: name, times: integer(0) }), LIMITS.rules, 'rules')),
} satisfies FieldSchemas<Underway>);
