import { filterState } from '../evaluate/fields';
import { requiredValue } from '../evaluate/imports';
import { applyBinary, castInteger } from '../evaluate/integers';
import type { Machine } from '../evaluate/machine';
import { integer, isNumber } from '../evaluate/values';
import type { Thing, Value } from '../evaluate/values';
import type { Call, CallReaders } from './call';
import { writeField } from './copies';
import { SPELLINGS } from './spellings';

// The few functions of the languages themselves that constants are commonly built with.

/** `{ ...from }` and `Object.assign(to, from)`. */
export function spreadFields(machine: Machine, from: Value, to: Thing, line: number): void {
  if (from.kind !== 'thing' || from.shape === 'missing') return;
  machine.spend(from.fields.size);
  const isBodysOwn = SPELLINGS.get(from.key ?? '')?.role === 'whole';
  if (!machine.hasFuel || (from.shape === 'open' && !from.filter && !isBodysOwn)) {
    filterState(machine, to).spread = from;
    return;
  }
  if (isBodysOwn || from.filter?.isComplete) filterState(machine, to).isComplete = true;
  for (const [key, value] of new Map(from.fields)) {
    if (value.kind === 'thing' && value.shape === 'missing') continue;
    if (!SPELLINGS.has(key)) to.fields.set(key, value);
    else if (from.filter?.lines.has(key) || (value.kind === 'thing' && value.filter)) {
      writeField(machine, to, key, value, from.filter?.lines.get(key) ?? line);
    }
  }
  if (!from.filter || !to.filter) return;
  to.filter.source ??= from;
  from.filter.taken = true;
}

function assign({ machine, values, line }: Call): Value | undefined {
  const [to, ...sources] = values;
  if (to?.kind !== 'thing') return undefined;
  for (const from of sources) spreadFields(machine, from, to, line);
  return to;
}

function first({ values }: Call): Value | undefined {
  return values[0];
}

function toInteger({ values: [value, base] }: Call): Value | undefined {
  if (value?.kind !== 'text') return isNumber(value) ? value : undefined;
  const radix = base?.kind === 'integer' ? base.value : 10n;
  const digits = value.text.replace(radix === 2n ? /^(0b)?/ : /^(0x)?/, (prefix) =>
    radix === 2n ? '0b' : radix === 16n ? '0x' : prefix,
  );
  const isValid =
    [2n, 10n, 16n].includes(radix) && /^(\d{1,30}|0b[01]{1,64}|0x[\da-f]{1,16})$/i.test(digits);
  return isValid ? integer(BigInt(digits), digits.startsWith('0') ? 'bits' : 'decimal') : undefined;
}

/** Python's `auto()`: the next bit in a Flag, and the next number in any other Enum. */
function auto({ machine, line }: Call): Value | undefined {
  const { variables } = machine.scope;
  machine.spend(variables.fields.size);
  if (!machine.hasFuel) return undefined;
  const earlier = [...variables.fields.values()].filter((value) => value.kind === 'integer');
  const highest = earlier.reduce((most, { value }) => (value > most ? value : most), 0n);
  if (!variables.inherits?.label.endsWith('Flag'))
    return integer((earlier.at(-1)?.value ?? 0n) + 1n);
  const place = highest === 0n ? 0 : highest.toString(2).length;
  return applyBinary('<<', integer(1), integer(place), 'python', line);
}

/** C++ writes a cast as a call too: `uint16(x)`. */
export function castByCall({ machine, name, values }: Call): Value | undefined {
  const [value] = values;
  return machine.language === 'c' && value?.kind === 'integer'
    ? castInteger(value, name)
    : undefined;
}

function otherFile({ machine, values }: Call): Value | undefined {
  return requiredValue(machine, values[0]);
}

export const STANDARD_LIBRARY: CallReaders = {
  require: otherFile,
  preload: otherFile,
  pow: ({ values: [base, power], line }) =>
    base && power && applyBinary('**', base, power, 'python', line),
  int: toInteger,
  Number: toInteger,
  parseInt: toInteger,
  BigInt: ({ values: [value] }) =>
    value?.kind === 'integer' ? { ...value, width: 'big' } : undefined,
  UINT64_C: (call) => castByCall({ ...call, name: 'uint64_t' }),
  UINT32_C: (call) => castByCall({ ...call, name: 'uint32_t' }),
  to_underlying: first,
  ordinal: ({ receiver }) => (isNumber(receiver) ? receiver : undefined),
  shortValue: ({ receiver }) => (isNumber(receiver) ? receiver : undefined),
  freeze: first,
  seal: first,
  list: first,
  tuple: first,
  assign,
  auto,
};
