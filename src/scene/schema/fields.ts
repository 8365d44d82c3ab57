import * as z from 'zod/mini';
import { LIMITS } from '../model/limits';
import { fieldOf, type Fields, isRecord, tidyNumber } from './unchecked';
import { choicesText, countText, quote, suggestion, tooManyText, valueText } from './wording';

// The building blocks of every schema. Each reads a value as people type it (a number in quotes,
// another letter case), then checks it strictly. Every check aborts, so that reading stops at the
// first mistake however many follow.

type Complain = (message: string, path?: PropertyKey[]) => void;

export function tidied<S extends z.ZodMiniType>(
  tidy: (value: unknown, refuse: Complain) => unknown,
  schema: S,
): z.ZodMiniType<z.output<S>> {
  const prepare = z.transform((input: unknown, { issues }) =>
    tidy(input, (message, path) => issues.push({ code: 'custom', input, message, path })),
  );
  return z.pipe(prepare, schema as z.ZodMiniType<z.output<S>>);
}

type NumberCheck = z.core.$ZodCheck<number>;

function rule(requirement: string): { abort: true; error: z.core.$ZodErrorMap } {
  return { abort: true, error: ({ input }) => `must be ${requirement}, not ${valueText(input)}` };
}

function number(...checks: NumberCheck[]): z.ZodMiniType<number> {
  return tidied(tidyNumber, z.number().check(...checks));
}

export function integer(least: number, most?: number): z.ZodMiniType<number> {
  const range =
    most === undefined
      ? `${countText(least)} or more`
      : `from ${countText(least)} to ${countText(most)}`;
  const whole = rule(`a whole number, ${range}`);
  const checks = [z.gte(least, whole), z.lte(most ?? Number.MAX_SAFE_INTEGER, whole)];
  return tidied(tidyNumber, z.int(whole).check(...checks));
}

function withinRule(limit: number, unit: string): ReturnType<typeof rule> {
  return rule(`within the limit of ±${countText(limit)} ${unit}`);
}

const atMostExtent = z.lte(LIMITS.extent, withinRule(LIMITS.extent, 'px'));
const aboveZero = z.gt(0, rule('more than 0'));
const notNegative = z.gte(0, rule('0 or more'));
const zeroToOne = rule('from 0 to 1');

export const finite = number();
export const positive = number(aboveZero);
export const nonNegative = number(notNegative);
export const coordinate = within(LIMITS.extent, 'px');
export const share = number(z.gte(0, zeroToOne), z.lte(1, zeroToOne));
export const size = number(aboveZero, atMostExtent);
export const span = number(notNegative, atMostExtent);
/** At least three steps: a quicker swing would fall between the steps, and seem slow or still. */
export const period = number(z.gte(0.05, rule('0.05 s or more')));

/** No further than `limit` either side of 0. */
export function within(limit: number, unit: string): z.ZodMiniType<number> {
  const inRange = withinRule(limit, unit);
  return number(z.gte(-limit, inRange), z.lte(limit, inRange));
}

export function pair(
  part: z.ZodMiniType<number>,
  form = '[x, y]',
): z.ZodMiniType<readonly [number, number]> {
  return tidied(
    (value, refuse) =>
      Array.isArray(value) && value.length !== 2
        ? refuse(`must be two numbers, ${form}, not ${valueText(value)}`)
        : value,
    z.tuple([part, part]),
  );
}

export const point = pair(coordinate);
export const vector = pair(finite);
export const direction = point.check(
  z.refine(([x, y]) => x * x + y * y > 0, { abort: true, error: 'must not be [0, 0]' }),
);
export const interval = pair(within(LIMITS.extent, 'px or rad'), '[min, max]').check(
  z.refine(([min, max]) => min <= max, { abort: true, error: 'min must not be more than max' }),
);

export const flag = tidied((value) => {
  const spelt = typeof value === 'string' ? value.trim().toLowerCase() : value;
  return spelt === 'true' || spelt === 'false' ? spelt === 'true' : value;
}, z.boolean());

export const text = z.string();
export const name = z.string().check(z.minLength(1, { abort: true, error: 'must not be empty' }));

export const color = tidied(
  (value) => (typeof value === 'string' ? value.trim().toLowerCase() : value),
  z.string().check(z.regex(/^#[0-9a-fA-F]{6}$/, rule('a colour written as #rrggbb'))),
);

function byLowerCase(words: readonly string[]): Map<string, string> {
  return new Map(words.map((spelling) => [spelling.toLowerCase(), spelling]));
}

/** Makes a function that gives the proper spelling of one of the words, or refuses. */
function wordReader(
  words: readonly string[],
): (value: unknown, refuse: Complain) => string | undefined {
  const spellings = byLowerCase(words);
  return (value, refuse) => {
    const found = typeof value === 'string' ? spellings.get(value.trim().toLowerCase()) : undefined;
    if (found !== undefined) return found;
    const hint = typeof value === 'string' ? suggestion(value, words) : '';
    const problem = value === undefined ? 'but is missing' : `not ${valueText(value)}`;
    refuse(`must be ${choicesText(words)}, ${problem}${hint}`);
    return undefined;
  };
}

export function word<const W extends string>(words: readonly W[]): z.ZodMiniType<W> {
  return tidied(wordReader(words), z.enum(words)) as z.ZodMiniType<W>;
}

/** The length is checked first, so that an enormous list is refused without being read. */
export function list<T>(
  item: z.ZodMiniType<T>,
  limit: number,
  what: string,
): z.ZodMiniType<readonly T[]> {
  return tidied(
    (value, refuse) =>
      Array.isArray(value) && value.length > limit
        ? refuse(tooManyText(value.length, what, limit))
        : value,
    z.array(item).check(z.maxLength(limit)),
  );
}

/** A longer list of an object's fields would bury the message. */
const MOST_FIELDS_LISTED = 4;

function unknownFieldText(written: string, keys: readonly string[]): string {
  const listed = keys.length <= MOST_FIELDS_LISTED ? `; expected ${choicesText(keys)}` : '';
  return `unknown field ${quote(written)}${suggestion(written, keys) || listed}`;
}

/** Makes a function that respells an object's keys, and refuses any that it does not know. */
function keyReader(keys: readonly string[]): (value: Fields, refuse: Complain) => Fields {
  const spellings = byLowerCase(keys);
  for (const key of keys) spellings.set(key, key);
  return (value, refuse) => {
    const read: Fields = {};
    for (const written of Object.keys(value)) {
      if (value[written] === undefined) continue;
      const key = spellings.get(written) ?? spellings.get(written.toLowerCase());
      if (key === undefined || Object.hasOwn(read, key)) {
        refuse(
          key === undefined
            ? unknownFieldText(written, keys)
            : `the field ${quote(key)} is given twice`,
        );
        break;
      }
      read[key] = value[written];
    }
    return read;
  };
}

type Shape = z.core.$ZodShape;
type Output<S extends Shape> = z.output<z.ZodMiniObject<S, z.core.$strict>>;

export function record<S extends Shape>(shape: S): z.ZodMiniType<Output<S>> {
  const readKeys = keyReader(Object.keys(shape));
  return tidied(
    (value, refuse) => (isRecord(value) ? readKeys(value, refuse) : value),
    z.strictObject(shape),
  ) as z.ZodMiniType<Output<S>>;
}

/** A schema for every field of T, the optional ones too. */
export type FieldSchemas<T> = { readonly [K in keyof Required<T>]: z.ZodMiniType<T[K]> };

type Variant<V extends Record<string, Shape>> = {
  [T in keyof V]: { type: T } & Output<V[T]>;
}[keyof V];

/** One of several records, told apart by their `type`. */
export function variant<V extends Record<string, Shape>>(shapes: V): z.ZodMiniType<Variant<V>> {
  const entries = Object.entries(shapes);
  const readType = wordReader(Object.keys(shapes));
  const keyReaders = new Map(
    entries.map(([type, shape]) => [type, keyReader(['type', ...Object.keys(shape)])]),
  );
  const [first, ...rest] = entries.map(([type, shape]) =>
    z.strictObject({ type: z.literal(type), ...shape }),
  );
  return tidied(
    (value, refuse) => {
      if (!isRecord(value)) return value;
      const type = readType(fieldOf(value, 'type'), (message) => refuse(message, ['type']));
      return type && { ...keyReaders.get(type)!(value, refuse), type };
    },
    z.discriminatedUnion('type', [first!, ...rest]),
  ) as z.ZodMiniType<Variant<V>>;
}

type PatchField<F> =
  F extends z.ZodMiniOptional<infer Inner>
    ? z.ZodMiniNullable<Inner>
    : F extends z.ZodMiniDefault<infer Inner>
      ? Inner
      : F;

function patchField(field: z.ZodMiniType): z.core.SomeType {
  if (field instanceof z.ZodMiniOptional) return z.nullable(field.def.innerType);
  return field instanceof z.ZodMiniDefault ? field.def.innerType : field;
}

/** A patch may leave any field out, which then takes no default, and set an optional one to null. */
export function patchFields<S extends Record<string, z.ZodMiniType>>(
  shape: S,
): { [K in keyof S]: z.ZodMiniOptional<PatchField<S[K]> & z.ZodMiniType> } {
  const entries = Object.entries(shape).map(([key, field]) => [key, z.optional(patchField(field))]);
  return Object.fromEntries(entries) as ReturnType<typeof patchFields<S>>;
}
