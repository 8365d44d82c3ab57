import { asThing, filterState, readField, setFilterField } from '../evaluate/fields';
import { applyBinary, applyUnary } from '../evaluate/integers';
import { integer, isMissing, isTruthy, unknown, type Thing, type Value } from '../evaluate/values';
import { unionOf } from './bit-lists';
import { noteSwitch } from '../evaluate/changes';
import type { Call, CallReader, CallReaders } from './call';
import { copyFields, heldFilter, setWholeFilter, writeField } from './copies';
import { noteReplacedFilter } from './pitfalls';
import { SPELLINGS } from './spellings';

// Each engine's methods, read as the assignments that they make.

function receiverOf({ machine, receiver, line }: Call): Thing {
  return asThing(machine, receiver, line);
}

/** Turns some bits of a field on or off. */
export function switchBits(call: Call, filter: Thing, key: string, bits: Value, on: boolean): void {
  const { machine, line } = call;
  filterState(machine, filter).certain = true;
  const operand = on ? bits : applyUnary('~', bits, 'python', line);
  const old = unionOf(readField(machine, filter, key, line), line);
  setFilterField(
    machine,
    filter,
    key,
    applyBinary(on ? '|' : '&', old, operand, 'python', line),
    line,
  );
}

function fieldSetter(key: string): CallReader {
  return (call) => {
    if (call.values.length !== 1) return undefined;
    writeField(call.machine, receiverOf(call), key, call.values[0]!, call.line);
    return call.receiver;
  };
}

function fieldGetter(key: string): CallReader {
  return (call) => readField(call.machine, receiverOf(call), key, call.line);
}

function fixtureSetter(key: string): CallReader {
  return (call) => {
    const held = receiverOf(call).fields.get('filter');
    return fieldSetter(key)(
      held?.kind === 'thing' && held.filter ? { ...call, receiver: held } : call,
    );
  };
}

/** Box2D 3 has functions where the others have methods. */
function firstAsReceiver(read: CallReader): CallReader {
  return (call) =>
    call.values[0] && read({ ...call, receiver: call.values[0], values: call.values.slice(1) });
}

function setFilterData(call: Call): Value | undefined {
  if (!call.values[0]) return undefined;
  const fixture = receiverOf(call);
  // It replaces what the fixture's definition gave it.
  if (!call.machine.branch) fixture.filter?.lines.clear();
  setWholeFilter(call.machine, fixture, 'filter', call.values[0], call.line);
  return fixture;
}

function getFilterData(call: Call): Value {
  return heldFilter(call.machine, receiverOf(call), 'filter', call.line);
}

/** With only a body, Bullet chooses the bits by the kind of body, which the text does not show. */
function addToBulletWorld({ machine, values, line, receiver }: Call): Value | undefined {
  const [body, group, mask] = values;
  if (!body || !group) return undefined;
  const thing = asThing(machine, body, line);
  setFilterField(machine, thing, 'm_collisionFilterGroup', group, line);
  if (mask) setFilterField(machine, thing, 'm_collisionFilterMask', mask, line);
  return receiver;
}

/** Godot 4 counts layers from 1, and Godot 3 counted bits from 0. */
function godotBitSetter(key: string, first: number): CallReader {
  return (call) => {
    const { values, line } = call;
    const [number, value] = values;
    if (!number || !value) return undefined;
    const node = receiverOf(call);
    const place = applyBinary('-', number, integer(first), 'gdscript', line);
    const bit = applyBinary('<<', integer(1), place, 'gdscript', line);
    const on = isTruthy(value);
    if (on !== undefined) noteSwitch(call.machine, [value, line]);
    const doubt = unknown(call.name, line, 'is given a value that is not known');
    if (on === undefined && node.filter?.lines.has(key)) node.filter.undone.push(line);
    else switchBits(call, node, key, on === undefined ? doubt : bit, on ?? true);
    return node;
  };
}

/** Matter's `Body.set(body, 'collisionFilter', value)` and `Body.set(body, { collisionFilter })`. */
function setBodyProperty({ machine, values, line }: Call): Value | undefined {
  const [body, what, given] = values;
  if (body?.kind !== 'thing') return undefined;
  const isNamed = what?.kind === 'text' && what.text === 'collisionFilter';
  const value = what?.kind === 'thing' ? what.fields.get('collisionFilter') : isNamed && given;
  if (!value) return undefined;
  setWholeFilter(machine, body, 'collisionFilter', value, line);
  if (isNamed) noteReplacedFilter(body, value, line);
  else if (value.kind === 'thing') machine.filters.delete(value);
  return body;
}

/** Godot's `set("collision_mask", value)`. */
function setByName(call: Call): Value | undefined {
  const [key, ...values] = call.values;
  const isGodots = key?.kind === 'text' && SPELLINGS.get(key.text)?.dialect === 'godot';
  return isGodots ? fieldSetter(key.text)({ ...call, values }) : undefined;
}

/** Java's `def.filter.set(filter)`. */
function copyIntoFilter({ machine, receiver, values: [from], line }: Call): Value | undefined {
  if (machine.language !== 'c' || receiver.kind !== 'thing' || from?.kind !== 'thing')
    return undefined;
  if (from.filter) copyFields(machine, from, receiver);
  else if (receiver.key === 'filter') setFilterField(machine, receiver, 'categoryBits', from, line);
  else return undefined;
  return receiver;
}

/** AndEngine's, whose last three of seven arguments are the filter. */
function createFixtureDef({ machine, label, values, line }: Call): Value | undefined {
  if (values.length !== 7) return undefined;
  const definition = machine.newThing('open', `${label}()`, line);
  setWholeFilter(machine, definition, 'filter', { kind: 'list', items: values.slice(4) }, line);
  return definition;
}

/** From @react-three/rapier. It takes the numbers of bits, where Rapier takes their values. */
function interactionGroups({
  machine,
  values: [memberships, filters],
  line,
}: Call): Value | undefined {
  if (!memberships || !machine.hasFuel) return undefined;
  const operate = (operator: string, a: Value, b: Value): Value =>
    applyBinary(operator, a, b, machine.language, line);
  const bits = (given: Value): Value => {
    const places = given.kind === 'list' ? given.items.slice(0, 32) : [given];
    machine.spend(places.length);
    const items = places.map((place) => operate('<<', integer(1), place));
    return unionOf({ kind: 'list', items }, line);
  };
  const mask = isMissing(filters) ? integer(0xffff, 'bits') : bits(filters!);
  return operate('|', operate('<<', bits(memberships), integer(16)), mask);
}

export const SETTERS: CallReaders = {
  set: (call) => setBodyProperty(call) ?? setByName(call) ?? copyIntoFilter(call),

  setFilterCategoryBits: fixtureSetter('filterCategoryBits'),
  setFilterMaskBits: fixtureSetter('filterMaskBits'),
  setFilterGroupIndex: fixtureSetter('filterGroupIndex'),
  getFilterCategoryBits: fieldGetter('filterCategoryBits'),
  getFilterMaskBits: fieldGetter('filterMaskBits'),
  getFilterGroupIndex: fieldGetter('filterGroupIndex'),
  setFilterData,
  SetFilterData: setFilterData,
  GetFilterData: getFilterData,
  getFilterData,
  setFilter: (call) => (call.machine.language === 'c' ? setFilterData(call) : undefined),
  getFilter: (call) => (call.machine.language === 'c' ? getFilterData(call) : undefined),
  b2Shape_SetFilter: firstAsReceiver(setFilterData),
  b2Shape_GetFilter: firstAsReceiver(getFilterData),
  set_categoryBits: fieldSetter('categoryBits'),
  set_maskBits: fieldSetter('maskBits'),
  set_groupIndex: fieldSetter('groupIndex'),
  get_filter: getFilterData,
  createFixtureDef,
  setCategoryBits: fieldSetter('categoryBits'),
  setMaskBits: fieldSetter('maskBits'),
  setGroupIndex: fieldSetter('groupIndex'),

  interactionGroups,
  setCollisionGroups: fieldSetter('collisionGroups'),
  setCollisionGroupsForSolidColliders: fieldSetter('solid colliders'),
  setCollisionGroupsForSensorColliders: fieldSetter('sensor colliders'),

  addRigidBody: addToBulletWorld,
  addSoftBody: addToBulletWorld,
  addCollisionObject: addToBulletWorld,
  set_m_collisionFilterGroup: fieldSetter('m_collisionFilterGroup'),
  set_m_collisionFilterMask: fieldSetter('m_collisionFilterMask'),
  getBroadphaseProxy: receiverOf,
  getBroadphaseHandle: receiverOf,

  set_collision_layer: fieldSetter('collision_layer'),
  set_collision_mask: fieldSetter('collision_mask'),
  get_collision_layer: fieldGetter('collision_layer'),
  get_collision_mask: fieldGetter('collision_mask'),
  set_collision_layer_value: godotBitSetter('collision_layer', 1),
  set_collision_mask_value: godotBitSetter('collision_mask', 1),
  set_collision_layer_bit: godotBitSetter('collision_layer', 0),
  set_collision_mask_bit: godotBitSetter('collision_mask', 0),
  set_deferred: setByName,
};
