import * as z from 'zod/mini';
import { fieldOf } from './fields';
import { quote, valueText } from './wording';

// zod otherwise compiles its parsers with `new Function`, which the page's policy forbids.
z.config({ jitless: true });

export type Path = readonly PropertyKey[];

/** Throws an error that names a place in what is being read, and the cause. */
export type Refuse = (path: Path, cause: string) => never;

function nameText(item: unknown): string {
  const name = fieldOf(item, 'id') ?? fieldOf(item, 'name');
  return typeof name === 'string' && name !== '' ? ` ${quote(name)}` : '';
}

/** Such as `bodies[3] "crate", shape.width`. A scene's own fields need no subject before them. */
function placeText(subject: string, input: unknown, path: Path): string {
  let place = subject === 'scene' && path.length > 0 ? '' : subject + nameText(input);
  let joiner = place && ', ';
  let value = input;
  for (const key of path) {
    if (typeof key === 'number') {
      value = Array.isArray(value) ? value[key] : undefined;
      place += `[${key}]`;
    } else {
      value = fieldOf(value, String(key));
      place += joiner + String(key);
    }
    const name = nameText(value);
    place += name;
    joiner = name ? ', ' : '.';
  }
  return place;
}

export function refusalFor(subject: string, input: unknown): Refuse {
  return (path, cause) => {
    throw new Error(`${placeText(subject, input, path)}: ${cause}`);
  };
}

export function refusalUnder(refuse: Refuse, ...prefix: Path): Refuse {
  return (path, cause) => refuse([...prefix, ...path], cause);
}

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
