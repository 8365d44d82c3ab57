import * as z from 'zod/mini';
import { RULE_ACTIONS, RULE_PHASES, type Rule } from '../model/rules';
import { integer, name, nonNegative, record, word, type FieldSchemas } from './fields';

export const ruleSchema: z.ZodMiniType<Rule> = record({
  id: name,
  on: word(RULE_PHASES),
  a: name,
  b: z.optional(name),
  minSpeed: z.optional(nonNegative),
  after: z.optional(nonNegative),
  do: word(RULE_ACTIONS),
  pieces: z.optional(integer(2, 100)),
  to: z.optional(name),
  count: z.optional(integer(0)),
} satisfies FieldSchemas<Rule>);
