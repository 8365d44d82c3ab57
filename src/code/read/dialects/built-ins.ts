import { HYTOPIA_GROUPS, hytopiaGroupIsCustom } from '../../hytopia-groups';
import type { Machine } from '../evaluate/machine';
import { boolean, integer, namedBy, unknown, type Constant, type Value } from '../evaluate/values';

// The constants that a text can use without defining them.

const ALL_64 = (1n << 64n) - 1n;

const NUMBERS = new Map<string, bigint | number>([
  ['B2_DEFAULT_CATEGORY_BITS', 1],
  ['B2_DEFAULT_MASK_BITS', ALL_64],
  ['UINT64_MAX', ALL_64],
  ['ULLONG_MAX', ALL_64],
  ['UINT32_MAX', 0xffffffff],
  ['UINT_MAX', 0xffffffff],
  ['INT32_MAX', 0x7fffffff],
  ['INT_MAX', 0x7fffffff],
  ['UINT16_MAX', 0xffff],
  ['USHRT_MAX', 0xffff],
  ['Short.MAX_VALUE', 0x7fff],
  ['Short.MIN_VALUE', -0x8000],
  ['Integer.MAX_VALUE', 0x7fffffff],
  ['Number.MAX_SAFE_INTEGER', Number.MAX_SAFE_INTEGER],
  ['CollisionFilter.ALL', 0xffff],
  ['CollisionFilter.DEFAULT_CATEGORY', 1],
  ['CollisionGroup.ALL', 0xffff],
  ['btBroadphaseProxy.AllFilter', -1],
]);

/** Bullet's, by bit. */
const BULLET_GROUPS = [
  'DefaultFilter',
  'StaticFilter',
  'KinematicFilter',
  'DebrisFilter',
  'SensorTrigger',
  'CharacterFilter',
];

/** A bit that the engine names. It becomes a category when the text first mentions it. */
export function engineCategory(machine: Machine, name: string, bit: number, line: number): Value {
  const origin = integer(1n << BigInt(bit), 'allocated');
  const constant: Constant = { name, line, origin, placeholder: hytopiaGroupIsCustom(name) };
  machine.constants.push(constant);
  return namedBy(constant);
}

function groupMember(
  machine: Machine,
  groups: readonly string[],
  name: string,
  line: number,
): Value | undefined {
  const bit = groups.indexOf(name);
  if (bit < 0) return undefined;
  if (!machine.engineState.has(name))
    machine.engineState.set(name, engineCategory(machine, name, bit, line));
  return machine.engineState.get(name);
}

function hytopiaMember(machine: Machine, name: string, line: number): Value | undefined {
  const { numbering } = machine;
  const member = groupMember(machine, HYTOPIA_GROUPS[numbering], name, line);
  if (member && name === 'GROUP_12' && member.kind === 'integer') {
    machine.warn(
      'older-numbering',
      member.constant!.line,
      name,
      'is only in older HYTOPIA releases, so their numbering was used.',
    );
  }
  if (member || !Object.values(HYTOPIA_GROUPS).flat().includes(name)) return member;
  return unknown(`CollisionGroup.${name}`, line, `is not in HYTOPIA's ${numbering} numbering`);
}

/** `owner` is the name before the dot, if there is one. */
export function builtInValue(
  machine: Machine,
  name: string,
  line: number,
  owner?: string,
): Value | undefined {
  if (owner === undefined && /^(true|false)$/i.test(name)) return boolean(/^t/i.test(name));
  const number = NUMBERS.get(name) ?? NUMBERS.get(`${owner}.${name}`);
  if (number !== undefined) return integer(number, 'bits');
  if (owner === 'CollisionGroup') return hytopiaMember(machine, name, line);
  return owner === 'btBroadphaseProxy'
    ? groupMember(machine, BULLET_GROUPS, name, line)
    : undefined;
}
