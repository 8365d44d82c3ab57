import type { Language } from '../../language';
import { compare } from '../comparison';
import { mapChoice } from './choices';
import { asNumber, boolean, integer, isMissing, retraced, tracedInteger, unknown } from './values';
import type { Form, Integer, Traced, Unknown, Value } from './values';

// Integer arithmetic as each language does it: JavaScript's bit operators work on 32 bits, C's
// unsigned types wrap, and Python's integers have no end.

/** Far past any filter, and it keeps `9 ** 9 ** 9` quick. */
const MOST_BITS = 256n;
const LARGEST = 1n << MOST_BITS;

const UNIONS = new Set(['|', '&', '^', '+', '-']);
const BITWISE = new Set(['|', '&', '^', '<<', '>>', '>>>']);

export function isPowerOfTwo(value: bigint): boolean {
  return value > 0n && (value & (value - 1n)) === 0n;
}

function floorDivide(a: bigint, b: bigint): bigint {
  return a / b - (a % b !== 0n && a < 0n !== b < 0n ? 1n : 0n);
}

function divide(operator: string, a: bigint, b: bigint, language: Language): bigint | undefined {
  if (b === 0n) return undefined;
  if (operator === '//') return floorDivide(a, b);
  if (operator === '%') return language === 'python' ? a - floorDivide(a, b) * b : a % b;
  return a % b === 0n || language === 'c' || language === 'gdscript' ? a / b : undefined;
}

function compute(operator: string, a: bigint, b: bigint, language: Language): bigint | undefined {
  const isCount = b >= 0n && b <= MOST_BITS;
  // prettier-ignore
  switch (operator) {
    case '|': return a | b;
    case '&': return a & b;
    case '^': return a ^ b;
    case '+': return a + b;
    case '-': return a - b;
    case '*': return a * b;
    case '**': return isCount ? a ** b : undefined;
    case '<<': return isCount ? a << b : undefined;
    case '>>': case '>>>': return isCount ? a >> b : undefined;
    case '/': case '//': case '%': return divide(operator, a, b, language);
    default: return undefined;
  }
}

function truncated(value: bigint, bits: number, isUnsigned: boolean): bigint {
  return isUnsigned ? BigInt.asUintN(bits, value) : BigInt.asIntN(bits, value);
}

function wrapped(value: bigint, width: Integer['width']): bigint {
  if (width === 'u32') return BigInt.asUintN(32, value);
  return width === 'u64' ? BigInt.asUintN(64, value) : value;
}

function calculate(
  operator: string,
  a: Integer,
  b: Integer,
  language: Language,
): Pick<Integer, 'value' | 'width'> | undefined {
  if (language === 'javascript' && a.width !== 'big' && BITWISE.has(operator)) {
    const narrow = (n: bigint): bigint => truncated(n, 32, operator === '>>>');
    const value = compute(operator, narrow(a.value), narrow(b.value), language);
    return value === undefined ? undefined : { value: narrow(value) };
  }
  const value = compute(operator, a.value, b.value, language);
  if (value === undefined || value > LARGEST || value < -LARGEST) return undefined;
  // A bit that is shifted off the top is kept, so that it can be reported.
  if (operator === '<<' && isPowerOfTwo(value)) return { value, width: a.width };
  const isShift = operator === '<<' || operator === '>>';
  const width = isShift || a.width === 'u64' ? a.width : (b.width ?? a.width);
  return { value: wrapped(value, width), width };
}

type Operand = Integer | Unknown;

function is(operand: Operand, value: bigint): boolean {
  return operand.kind === 'integer' && operand.value === value;
}

/** What the result keeps of where its operands came from. */
function trace(operator: string, a: Operand, b: Operand): Traced {
  if ((operator === '<<' && is(b, 16n)) || (operator === '*' && is(b, 0x10000n))) {
    return { form: 'bits', high: a };
  }
  if ((operator === '<<' && is(a, 1n)) || (operator === '**' && is(a, 2n))) {
    const counter = b.constant ? b : b.parts?.[0];
    const index = counter?.kind === 'integer' ? counter.constant : undefined;
    if (index) index.counts = true;
    return { form: 'bits', index };
  }
  if (!UNIONS.has(operator)) {
    const doubles = BITWISE.has(operator) || (operator === '*' && is(b, 2n) && a.form === 'bits');
    return { form: doubles ? 'bits' : 'decimal' };
  }
  const named = a.named || b.named;
  const isSum = (operator === '+' || operator === '-') && !named && a.form === 'decimal';
  const form: Form = isSum ? 'decimal' : 'union';
  const [upper, lower] = a.high ? [a, b] : [b, a];
  // A constant that is `1 << 16` is a category like any other, not half of a word.
  const packs = upper.high && !upper.constant && operator !== '&' && operator !== '-';
  return { form, named, parts: [a, b], halves: packs ? [upper.high!, lower] : undefined };
}

/** Compares two texts, or anything that is known with `undefined`. */
function compareOthers(operator: string, a: Value, b: Value): boolean | undefined {
  if (a.kind === 'text' && b.kind === 'text') return compare(operator, a.text, b.text);
  const isKnown = (value: Value): boolean =>
    value.kind === 'thing' ? value.shape !== 'open' : value.kind !== 'unknown';
  const asksIfMissing = /^[=!]=$/.test(operator) && (isMissing(a) || isMissing(b));
  return asksIfMissing && isKnown(a) && isKnown(b)
    ? compare(operator, isMissing(a), isMissing(b))
    : undefined;
}

export function applyBinary(
  operator: string,
  left: Value,
  right: Value,
  language: Language,
  line: number,
): Operand {
  const otherOrder = compareOthers(operator, left, right);
  if (otherOrder !== undefined) return boolean(otherOrder);
  const [a, b] = [asNumber(left, line), asNumber(right, line)];
  // `x >>> 0` and `x | 0` only change how JavaScript shows the sign.
  const onlySigns = is(b, 0n) && (operator === '>>>' || (operator === '|' && !a.high));
  const traced = onlySigns ? a : trace(operator, a, b);
  const withOutcomes = (blank: Unknown): Operand => {
    const choice = mapChoice([a, b], (x, y) => applyBinary(operator, x, y, language, line));
    return retraced(choice || blank.choice ? { ...blank, choice } : blank, traced);
  };
  if (a.kind === 'unknown') return withOutcomes(a);
  if (b.kind === 'unknown') return withOutcomes(b);
  const order = compare(operator, a.value, b.value);
  if (order !== undefined) return boolean(order);
  const spelled = (): string =>
    `${a.constant?.name ?? a.value} ${operator} ${b.constant?.name ?? b.value}`;
  if (language === 'javascript' && operator === '<<' && a.width !== 'big') {
    const overflows =
      b.value > 31n || (isPowerOfTwo(a.value) && b.value > 0n && a.value << b.value > 0xffffffffn);
    const why = 'is past bit 31, where JavaScript wraps round';
    if (overflows) return { ...unknown(spelled(), line, why), form: 'bits' };
  }
  const result = calculate(operator, a, b, language);
  return result
    ? tracedInteger(result.value, result.width, traced)
    : { ...unknown(spelled(), line), form: traced.form };
}

export function applyUnary(
  operator: string,
  operand: Value,
  language: Language,
  line: number,
): Operand {
  const a = asNumber(operand, line);
  if (operator === '+') return a;
  if (a.kind === 'unknown')
    return { ...a, choice: mapChoice([a], (x) => applyUnary(operator, x, language, line)) };
  if (operator === '-') return { ...integer(wrapped(-a.value, a.width)), width: a.width };
  if (operator !== '~') return unknown(operator, line);
  const is32 = language === 'javascript' && a.width !== 'big';
  const value = is32 ? BigInt.asIntN(32, ~a.value) : wrapped(~a.value, a.width);
  return { kind: 'integer', value, width: a.width, form: 'union', named: a.named, parts: [a] };
}

const C_WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/\b(u?int8(_t)?|[ui]8|char)\b/, 8],
  [/\b(u?int16(_t)?|[ui]16|u?short)\b/, 16],
  [/\b(u?int64(_t)?|[ui]64|long|size_t)\b/, 64],
  [/\b(u?int32(_t)?|[ui]32|u?int|unsigned)\b/, 32],
];

/** The number as a C type holds it. Undefined if that is not an integer type. */
export function castInteger(number: Integer, type: string): Integer | undefined {
  const bits = C_WIDTHS.find(([pattern]) => pattern.test(type))?.[1];
  if (bits === undefined) return undefined;
  const isUnsigned = /\b(unsigned|u\d|uint|ushort|size_t)/.test(type);
  const isLost = number.value > 0xffffffffn && isPowerOfTwo(number.value);
  const value = isLost ? number.value : truncated(number.value, bits, isUnsigned);
  // Narrower types are promoted to a signed int before any arithmetic.
  const width = isUnsigned && bits >= 32 ? (bits === 64 ? 'u64' : 'u32') : undefined;
  return { ...number, value, width };
}
