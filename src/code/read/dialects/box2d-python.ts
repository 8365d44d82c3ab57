import { filterState, findField, readField, setFilterField } from '../evaluate/fields';
import { applyBinary } from '../evaluate/integers';
import type { Machine } from '../evaluate/machine';
import { boolean, integer, isMissing, isTruthy, unknown } from '../evaluate/values';
import type { Thing, Value } from '../evaluate/values';
import { unionOf } from './bit-lists';
import { engineCategory } from './built-ins';
import type { Call, CallReader, CallReaders } from './call';
import { switchBits } from './setters';

// box2d.collision_filter: a registry that gives names bits, and filters with chained methods.

const MOST_NAMES = 16;
const DEFAULT_REGISTRY = 'DEFAULT_CATEGORY_REGISTRY';
/** The registry's field for its names. No identifier can reach it. */
const NAMES = 'defined names';

function newRegistry(machine: Machine, autoCreate: Value, line: number): Thing {
  const registry = machine.newThing('open', 'registry', line);
  registry.fields.set('auto_create', autoCreate);
  registry.fields.set(NAMES, machine.newThing('literal', 'categories', line));
  return registry;
}

function defaultRegistry(machine: Machine, line: number): Thing {
  const known =
    machine.engineState.get(DEFAULT_REGISTRY) ?? newRegistry(machine, boolean(true), line);
  machine.engineState.set(DEFAULT_REGISTRY, known);
  return known as Thing;
}

function asRegistry(machine: Machine, value: Value | undefined, line: number): Thing | undefined {
  if (value?.kind !== 'thing') return undefined;
  if (value.key === DEFAULT_REGISTRY) return defaultRegistry(machine, line);
  return value.fields.has(NAMES) ? value : undefined;
}

function namesOf(registry: Thing): Thing | undefined {
  return registry.fields.get(NAMES) as Thing | undefined;
}

function lookUp({ machine, line }: Call, registry: Thing, name: string, mayCreate: boolean): Value {
  const names = namesOf(registry)?.fields;
  if (!names)
    return unknown(`"${name}"`, line, `is in ${registry.label}, which this text does not fill`);
  const known = names.get(name);
  if (known) return known;
  if (!mayCreate) return unknown(`"${name}"`, line, 'is not defined in its registry');
  if (names.size === MOST_NAMES) {
    machine.warn(
      'too-many-names',
      line,
      `"${name}"`,
      `is one name too many: a registry holds ${MOST_NAMES}.`,
    );
    return unknown(`"${name}"`, line, 'has no bit');
  }
  names.set(name, engineCategory(machine, name, names.size, line));
  return names.get(name)!;
}

/** A name, an integer, or a list of these. */
function parse(call: Call, registry: Thing, value: Value): Value {
  const autoCreate = findField(registry, 'auto_create');
  const one = (item: Value): Value =>
    item.kind === 'text'
      ? lookUp(call, registry, item.text, !!autoCreate && isTruthy(autoCreate) === true)
      : item;
  if (value.kind !== 'list') return one(value);
  call.machine.spend(value.items.length);
  return unionOf(
    call.machine.hasFuel ? { kind: 'list', items: value.items.map(one) } : value,
    call.line,
  );
}

function newFilter(
  machine: Machine,
  registry: Thing,
  fields: readonly Value[],
  line: number,
): Thing {
  const filter = machine.newThing('literal', 'CollisionFilter', line);
  ['category', 'mask', 'group'].forEach((key, i) =>
    setFilterField(machine, filter, key, fields[i]!, line),
  );
  Object.assign(filterState(machine, filter), { registry, certain: true });
  filter.fields.set('registry', registry);
  // Its forms as C structs are the same filter.
  filter.fields.set('b2Filter', filter);
  return filter;
}

function construct(call: Call): Value {
  const { machine, values, keywords, line } = call;
  const [category, mask, group, given] = ['category', 'mask', 'group', 'registry'].map(
    (key, i) => keywords.get(key) ?? values[i],
  );
  const foreign =
    given?.kind === 'thing' && !isMissing(given) ? given : defaultRegistry(machine, line);
  const registry = asRegistry(machine, given, line) ?? foreign;
  const bits = [category ?? integer(1), mask ?? integer(0xffff, 'bits')].map((value) =>
    parse(call, registry, value),
  );
  return newFilter(machine, registry, [...bits, group ?? integer(0)], line);
}

export function isPythonFilter(value: Value): value is Thing {
  return value.kind === 'thing' && value.filter?.registry !== undefined;
}

/** `a | b`: what either is and hits, in a's group. */
export function combinePythonFilters(machine: Machine, a: Thing, b: Thing, line: number): Thing {
  const field = (filter: Thing, key: string): Value => readField(machine, filter, key, line);
  const union = (key: string): Value =>
    applyBinary('|', field(a, key), field(b, key), 'python', line);
  // One that was written just to be combined is not a filter of the game's.
  for (const part of [a, b])
    if (part.name === undefined && !part.parent) machine.filters.delete(part);
  return newFilter(
    machine,
    a.filter!.registry!,
    [union('category'), union('mask'), field(a, 'group')],
    line,
  );
}

function registryMethod(
  read: (call: Call, registry: Thing, argument: Value) => Value | undefined,
): CallReader {
  return (call) => {
    const { machine, receiver, values, keywords, line } = call;
    const registry = asRegistry(machine, receiver, line);
    return registry && read(call, registry, values[0] ?? [...keywords.values()][0] ?? receiver);
  };
}

function byName(mayCreate: boolean): CallReader {
  return registryMethod((call, registry, name) =>
    name.kind === 'text' ? lookUp(call, registry, name.text, mayCreate) : undefined,
  );
}

function warnIfAbsent({ machine, line }: Call, filter: Thing, item: Value, bits: Value): void {
  const shared = applyBinary(
    '&',
    readField(machine, filter, 'category', line),
    bits,
    'python',
    line,
  );
  if (isTruthy(shared) !== false || bits.kind !== 'integer') return;
  const name =
    item.kind === 'text' ? `"${item.text}"` : (bits.constant?.name ?? String(bits.value));
  machine.warn('nothing-removed', line, name, 'is not in the category that it is removed from.');
}

function bitsMethod(key: string, on: boolean): CallReader {
  return (call) => {
    const filter = call.receiver;
    if (!isPythonFilter(filter)) return undefined;
    for (const item of call.values) {
      const bits = parse(call, filter.filter!.registry!, item);
      if (key === 'category' && !on) warnIfAbsent(call, filter, item, bits);
      switchBits(call, filter, key, bits, on);
    }
    return filter;
  };
}

export const BOX2D_PYTHON: CallReaders = {
  CollisionCategoryRegistry: ({ machine, values, keywords, line }) =>
    newRegistry(machine, keywords.get('auto_create') ?? values[0] ?? boolean(false), line),
  define: byName(true),
  get: byName(false),
  parse: registryMethod(parse),
  list_categories: registryMethod((_, registry) => namesOf(registry)),

  CollisionFilter: construct,
  add_category: bitsMethod('category', true),
  remove_category: bitsMethod('category', false),
  allow_collision_with: bitsMethod('mask', true),
  block_collision_with: bitsMethod('mask', false),
  set_group: ({ machine, receiver, values, keywords, line }) => {
    const group = keywords.get('group') ?? values[0];
    if (!isPythonFilter(receiver) || !group) return undefined;
    setFilterField(machine, receiver, 'group', group, line);
    return receiver;
  },
};

/** `filter.b2QueryFilter`: the same bits, with no group. */
export function pythonQueryFilter(machine: Machine, filter: Thing, line: number): Thing {
  const bits = ['category', 'mask'].map((key) => readField(machine, filter, key, line));
  const query = newFilter(machine, filter.filter!.registry!, [...bits, integer(0)], line);
  query.filter!.source = filter;
  if (filter.name === undefined && !filter.parent) machine.filters.delete(filter);
  return query;
}
