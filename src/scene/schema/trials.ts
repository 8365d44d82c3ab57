import * as z from 'zod/mini';
import { QUANTITIES } from '../model/measures';
import { MEASURES, TRANSFORMS, TRIAL_LIMITS, type Trials } from '../model/trials';
import { finite, flag, integer, list, name, nonNegative, pair, record, text, word } from './fields';
import { countText } from './wording';

const numberName = { target: name, field: name };
const numbers = list(record({ ...numberName, value: finite }), TRIAL_LIMITS.numbers, 'numbers');
const lineName = { quantity: word(QUANTITIES), body: z.optional(name), joint: z.optional(name) };
const transform = z.optional(word(TRANSFORMS));

const samples = text.check(
  z.regex(new RegExp(`^(-?\\d{1,9}|x)( (-?\\d{1,9}|x)){0,${TRIAL_LIMITS.steps}}$`), {
    abort: true,
    error: `must be at most ${countText(TRIAL_LIMITS.steps + 1)} whole numbers or x, with a space between them`,
  }),
);

const keptRun = record({
  number: integer(1),
  passing: z.optional(flag),
  values: numbers,
  rest: integer(0),
  curves: list(
    record({ ...lineName, exponent: integer(-12, 300), samples }),
    TRIAL_LIMITS.lines,
    'curves in one run',
  ),
});

export const trialsSchema: z.ZodMiniType<Trials> = record({
  measure: z.optional(word(MEASURES)),
  of: z.optional(record(lineName)),
  span: z.optional(
    pair(nonNegative, '[from, to]').check(
      z.refine(([from, to]) => from < to, { error: 'must end after it begins' }),
    ),
  ),
  against: z.optional(record(numberName)),
  x: transform,
  y: transform,
  shared: z.optional(numbers),
  runs: z.optional(
    list(keptRun, TRIAL_LIMITS.runs, 'kept runs').check(
      z.refine((runs) => new Set(runs.map(({ number }) => number)).size === runs.length, {
        error: 'two runs have the same number',
      }),
    ),
  ),
});
