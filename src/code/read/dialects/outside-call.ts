import { asThing, findField } from '../evaluate/fields';
import { readUncalled } from '../evaluate/functions';
import type { Thing, Value } from '../evaluate/values';
import { ALLOCATORS } from './allocators';
import { BOX2D_PYTHON } from './box2d-python';
import type { Call } from './call';
import { COLLECTIONS, MOST_ITEMS } from './collections';
import { noteArguments } from './helper-arguments';
import { takeFilter, writeField } from './copies';
import { PHASER, readGroupConfig } from './phaser';
import { reportIgnoredOptions } from './pitfalls';
import { SETTERS } from './setters';
import { STANDARD_LIBRARY, castByCall } from './standard-library';

const READERS = [BOX2D_PYTHON, PHASER, SETTERS, ALLOCATORS, COLLECTIONS, STANDARD_LIBRARY].map(
  (readers) => new Map(Object.entries(readers)),
);

/** These give a body a shape, from a definition that may be changed and used again. */
const ADDS_SHAPE =
  /^(b2)?(create|add)\w*(fixture|shape|chain|collider)|^add_(box|circle|capsule|polygon|segment)/i;

/** The same, on box2d-python's body builder. */
const BUILDS_SHAPE = /^(box|capsule|chain|circle|polygon|segment)$/;

/** These call back at once, so the callback sees variables as they are now. */
const CALLS_BACK_NOW = /^(stack|pyramid|imageStack|forEach|map|from|times)$/;

/** These look at what they are given, and make no body of it. */
const ONLY_LOOKS =
  /^(b2World_)?(ray_?(cast|test)|cast|intersect|overlap|query|log|warn|error|debug|print|stringify|emit|send|validate|assert|expect|(is|has|can|should)(?![a-z]))/i;

/** These change what they are called on, and return it. */
const CHAINS = /^(set[A-Z_]|super$|__init__$)/;

/** The `label` or `name` in some options, or the key of a texture or node. */
function nameIn(value: Value): string | undefined {
  const text =
    value.kind === 'thing' ? (findField(value, 'label') ?? findField(value, 'name')) : value;
  return text?.kind === 'text' && /^[\w /-]{1,40}$/.test(text.text) ? text.text : undefined;
}

function keywordOptions({ machine, keywords, line }: Call): Thing[] {
  if (keywords.size === 0) return [];
  const options = machine.newThing('literal', 'options', line);
  for (const [key, value] of keywords) writeField(machine, options, key, value, line);
  return [options];
}

/** What is written only as an argument takes its name from what the call makes. */
function adopt(made: Thing, value: Value): void {
  for (const item of value.kind === 'list' ? value.items.slice(0, MOST_ITEMS) : [value]) {
    if (item.kind === 'thing' && item !== made && !item.inherits && item.name === undefined)
      item.parent ??= made;
  }
}

/** The field that keeps a getter's result. No identifier can reach it. */
function getterKey(name: string, argument = ''): string {
  return `${name.toLowerCase()}(${argument})`;
}

/** Any other call gives something open, with a copy of any filter in its options. */
function readOtherCall(call: Call): Thing {
  const { machine, name, label, receiver, line } = call;
  noteArguments(call);
  const chains = CHAINS.test(name);
  const made = chains
    ? asThing(machine, receiver, line)
    : machine.newThing('open', `${label}()`, line);
  const values = [...call.values, ...keywordOptions(call)];
  const isNamedBuilder =
    machine.language === 'python' && receiver.kind === 'thing' && !!receiver.name;
  const addsShape = ADDS_SHAPE.test(name) || (isNamedBuilder && BUILDS_SHAPE.test(name));
  const body = addsShape && name.startsWith('b2') ? values[0] : receiver;
  if (addsShape && body?.kind === 'thing') {
    made.parent = body;
    // A body's list of fixtures starts with its newest.
    if (/^createFixture$/i.test(name)) body.fields.set(getterKey('getFixtureList'), made);
  } else if (receiver !== machine.scope.self) adopt(made, receiver);

  for (const value of values) {
    if (!chains) made.hint ??= nameIn(value);
    if (value.kind === 'function' && CALLS_BACK_NOW.test(name))
      adopt(made, readUncalled(machine, value));
    const isOptions = value.kind === 'thing' && value !== body && value !== made;
    const isFilterItself = isOptions && value.filter?.certain === true;
    if (isOptions && (addsShape || (value.shape === 'literal' && !isFilterItself))) {
      reportIgnoredOptions(call, value);
      readGroupConfig(call, value, made);
      takeFilter(machine, value, made, line);
      if (value.fields.has('isSensor')) made.fields.set('isSensor', value.fields.get('isSensor')!);
    }
    adopt(made, value);
  }
  return made;
}

/** `body.getFixtureList()` and `get_node("Shield")` give the same thing each time. */
function readGetter(call: Call): Thing | undefined {
  const { name, receiver, values } = call;
  const [path] = values;
  const isGetter =
    /^[gG]et[A-Z_]/.test(name) && values.length < 2 && (!path || path.kind === 'text');
  if (!isGetter || receiver.kind !== 'thing' || receiver.shape === 'literal') return undefined;
  const key = getterKey(name, path?.kind === 'text' ? path.text : '');
  if (!receiver.fields.has(key)) {
    const isPart = /fixture|shape|body|collider/i.test(name);
    const part = {
      ...call.machine.newThing('open', `${call.label}()`, call.line),
      parent: receiver,
      born: receiver.born,
    };
    receiver.fields.set(key, isPart ? part : readOtherCall(call));
  }
  return asThing(call.machine, receiver.fields.get(key)!, call.line);
}

/** A ray's options with only a mask are no body's filter. Neither is what the ray hits. */
function readLook({ machine, name, label, values, line }: Call): Thing | undefined {
  const options = values.filter((value) => value.kind === 'thing' && value.filter);
  if (options.length === 0 || !ONLY_LOOKS.test(name)) return undefined;
  for (const given of options as Thing[]) {
    const keys = [...given.filter!.lines.keys()];
    if (/ray|intersect/i.test(name) && keys.join() === 'collisionFilterMask')
      machine.filters.delete(given);
  }
  return machine.newThing('open', `${label}()`, line);
}

/** Reads a call of an engine, of the language's library, or of anything else the text lacks. */
export function readOutsideCall(call: Call): Value {
  for (const readers of READERS) {
    const value = readers.get(call.name)?.(call);
    if (value) return value;
  }
  return castByCall(call) ?? readGetter(call) ?? readLook(call) ?? readOtherCall(call);
}
