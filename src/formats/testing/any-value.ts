import fc from 'fast-check';
import { KEY_CODES } from '../../scene/schema/key-codes';

const AWKWARD = [
  '__proto__',
  'constructor',
  'ALL',
  '箱',
  'ящик',
  '🪨',
  '"\\\n',
  '<b>',
  '\ud800',
  '#v1.',
];

export const anyName = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 6 }),
);
export const between = (min: number, max: number): fc.Arbitrary<number> =>
  fc.oneof(
    fc.double({ min, max, noNaN: true }),
    fc.integer({ min: 0, max: 999_983 }).map((part) => min + ((max - min) * part) / 999_983),
  );
export const anyVec = fc.tuple(between(-5000, 5000), between(-5000, 5000));
export const anyBits = fc.oneof(fc.integer(), fc.nat(15), fc.constant('all'));
export const anyColor = fc.nat(0xffffff).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`);
export const some = <T>(item: fc.Arbitrary<T>, maxLength = 3): fc.Arbitrary<T[]> =>
  fc.array(item, { maxLength });

export const optional = <T extends Record<string, fc.Arbitrary<unknown>>>(fields: T) =>
  fc.record(fields, { requiredKeys: [] });

// An optional field never spells out its default here, since a file would leave it out.
export const on = fc.constant(true);

export const anyKey = fc.constantFrom(...KEY_CODES);
export const anyKeys = fc.uniqueArray(anyKey, { minLength: 1, maxLength: 2 });

/** One of the kinds, with its name in `field`. */
export function named(
  field: string,
  kinds: Record<string, fc.Arbitrary<object>>,
): fc.Arbitrary<object> {
  return fc.oneof(
    ...Object.entries(kinds).map(([kind, own]) => own.map((one) => ({ ...one, [field]: kind }))),
  );
}
