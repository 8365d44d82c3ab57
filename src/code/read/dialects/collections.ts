import { bind, keyOf } from '../evaluate/fields';
import { callClosure } from '../evaluate/functions';
import { applyBinary } from '../evaluate/integers';
import { integer, isMissing, isTruthy, unknown, type Value } from '../evaluate/values';
import type { Call, CallReader, CallReaders } from './call';

// What the languages do with lists and tables, as far as constants are built that way.

/** Longer lists are not gone through item by item. */
export const MOST_ITEMS = 64;

function list(items: Value[]): Value {
  return { kind: 'list', items };
}

function shortItems(value: Value | undefined): Value[] | undefined {
  return value?.kind === 'list' && value.items.length <= MOST_ITEMS ? [...value.items] : undefined;
}

function range({ values }: Call): Value | undefined {
  const [from, to] = values.length === 1 ? [integer(0), values[0]] : values;
  if (values.length > 2 || from?.kind !== 'integer' || to?.kind !== 'integer') return undefined;
  const length = Math.max(0, Number(to.value - from.value));
  if (length > MOST_ITEMS) return undefined;
  return list(Array.from({ length }, (_, i) => integer(from.value + BigInt(i))));
}

function mapItems({ machine, receiver, values: [callback], line }: Call): Value[] | undefined {
  if (callback?.kind !== 'function') return undefined;
  return shortItems(receiver)?.map((item, i) =>
    callClosure(machine, callback, { values: [item, integer(i)], line }),
  );
}

function map(call: Call): Value | undefined {
  const items = mapItems(call);
  return items && list(items);
}

function filter(call: Call): Value | undefined {
  const kept = mapItems(call)?.map(isTruthy);
  if (!kept || kept.includes(undefined)) return undefined;
  const items = shortItems(call.receiver);
  return items && list(items.filter((_, i) => kept[i]));
}

function reduce({ machine, receiver, values: [callback, start], line }: Call): Value | undefined {
  const given = shortItems(receiver);
  if (!given || callback?.kind !== 'function') return undefined;
  const [initial, ...items] = start ? [start, ...given] : given;
  return (
    initial &&
    items.reduce(
      (sum, item) => callClosure(machine, callback, { values: [sum, item], line }),
      initial,
    )
  );
}

function sum({ values, line }: Call): Value | undefined {
  return shortItems(values[0])?.reduce(
    (total, item) => applyBinary('+', total, item, 'python', line),
    integer(0),
  );
}

function push({ machine, receiver, values, label, line }: Call): Value | undefined {
  if (receiver.kind !== 'list') return undefined;
  const doubt = unknown(label, line, 'is in code that may or may not run');
  for (const value of values)
    receiver.items.push(machine.branch && value.kind !== 'thing' ? doubt : value);
  return receiver;
}

/** Any other change to a list of bits leaves it unknown. */
function changeList({ receiver, name, line }: Call): undefined {
  if (receiver.kind !== 'list' || receiver.items[0]?.kind === 'thing') return;
  const doubt = unknown(`${name}()`, line, 'changes a list in a way that is not followed');
  receiver.items.length = 0;
  receiver.items.push(doubt);
}

/** `Object.values(table)` in JavaScript, and `table.values()` elsewhere. */
function tableReader(item: (key: Value, value: Value) => Value): CallReader {
  return ({ machine, receiver, values }) => {
    const table = values[0] ?? receiver;
    if (table.kind !== 'thing' || table.fields.size > MOST_ITEMS || table.filter?.spread)
      return undefined;
    // A TypeScript enum also maps its numbers back to its names.
    const isEnum = table.shape === 'enum' && machine.language === 'gdscript';
    if (table.shape !== 'literal' && !isEnum) return undefined;
    const fields = [...table.fields].filter(([, value]) => !isMissing(value));
    return list(fields.map(([text, value]) => item({ kind: 'text', text }, value)));
  };
}

function fromEntries({ machine, values, line }: Call): Value | undefined {
  const pairs = shortItems(values[0])?.map((pair) => (pair.kind === 'list' ? pair.items : []));
  if (!pairs?.every(([key, value]) => key?.kind === 'text' && value)) return undefined;
  const table = machine.newThing('literal', 'an object', line);
  for (const [key, value] of pairs) bind(machine, table, keyOf(key!), value!, line);
  return table;
}

function lookUp({ receiver, values: [key] }: Call): Value | undefined {
  const isTable = receiver.kind === 'thing' && receiver.shape === 'literal';
  const value = isTable && key?.kind === 'text' ? receiver.fields.get(key.text) : undefined;
  return isMissing(value) ? undefined : value;
}

/** For those that go through a whole list or table. */
function fuelled(read: CallReader): CallReader {
  return (call) => {
    const value = call.machine.hasFuel ? read(call) : undefined;
    if (value) call.machine.spend(MOST_ITEMS);
    return value;
  };
}

const entries = fuelled(tableReader((key, value) => list([key, value])));
const LIST_CHANGES = 'clear erase extend insert pop remove shift splice unshift'.split(' ');

export const COLLECTIONS: CallReaders = {
  ...Object.fromEntries(LIST_CHANGES.map((name) => [name, changeList])),
  range,
  map,
  forEach: map,
  filter,
  reduce,
  sum: fuelled(sum),
  push,
  append: push,
  keys: fuelled(tableReader((key) => key)),
  values: fuelled(tableReader((_, value) => value)),
  entries,
  items: entries,
  fromEntries: fuelled(fromEntries),
  Map: fuelled(fromEntries),
  get: lookUp,
};
