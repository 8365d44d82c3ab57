import * as z from 'zod/mini';
import type { Path, Refuse } from './refuse';
import { valueText } from './wording';

// zod otherwise compiles its parsers with `new Function`, which the page's policy forbids.
z.config({ jitless: true });

const TYPE_WORDS = new Map([
  ['number', 'a number'],
  ['string', 'text'],
  ['boolean', 'true or false'],
  ['array', 'a list'],
  ['tuple', 'a pair, [x, y]'],
  ['object', 'an object'],
]);

function issueText(issue: z.core.$ZodRawIssue): string {
  const expected = issue.code === 'invalid_type' ? TYPE_WORDS.get(issue.expected) : undefined;
  const found = valueText(issue.input);
  return expected ? `must be ${expected}, not ${found}` : `cannot be ${found}`;
}

// Without abortEarly, a file with a million mistakes would have each one collected and worded.
const CONTEXT = { error: issueText, abortEarly: true, reportInput: true };

interface Mistake {
  readonly path: Path;
  readonly cause: string;
}

function mistakeOf({ issues }: z.core.$ZodError): Mistake {
  const { code, path, message, input } = issues[0]!;
  // Decided here, because a field's own wording takes the place of `issueText`.
  return { path, cause: input === undefined && code !== 'custom' ? 'is missing' : message };
}

export function firstMistake(schema: z.ZodMiniType, input: unknown): Mistake | undefined {
  const { error } = z.safeParse(schema, input, CONTEXT);
  return error && mistakeOf(error);
}

export function read<T>(schema: z.ZodMiniType<T>, input: unknown, refuse: Refuse): T {
  const result = z.safeParse(schema, input, CONTEXT);
  if (result.success) return result.data;
  const { path, cause } = mistakeOf(result.error);
  return refuse(path, cause);
}
