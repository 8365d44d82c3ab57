import { applyBinary } from '../evaluate/integers';
import {
  asNumber,
  integer,
  unknown,
  type Integer,
  type List,
  type Unknown,
  type Value,
} from '../evaluate/values';

/** Twice the most bits that any engine has. */
const LONGEST_LIST = 128;

/** A list only ever grows, so its length says whether its union still holds. */
const unions = new WeakMap<List, { readonly length: number; readonly union: Integer | Unknown }>();

/** Bits that are given as one number, or as a list to be joined by OR. */
export function unionOf(value: Value, line: number): Integer | Unknown {
  if (value.kind !== 'list') return asNumber(value, line);
  const { length } = value.items;
  if (length > LONGEST_LIST) return unknown('A list', line, 'is too long to be bits');
  const known = unions.get(value);
  if (known?.length === length) return known.union;
  const [first = integer(0), ...rest] = value.items;
  const union = rest.reduce<Integer | Unknown>(
    (sofar, item) => applyBinary('|', sofar, item, 'python', line),
    asNumber(first, line),
  );
  unions.set(value, { length, union });
  return union;
}
