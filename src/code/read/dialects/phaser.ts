import { asThing, readField, setFilterField } from '../evaluate/fields';
import type { Machine } from '../evaluate/machine';
import { integer, isNumber, type Thing, type Value } from '../evaluate/values';
import type { Expression } from '../parse/syntax';
import { unionOf } from './bit-lists';
import type { Call, CallReader, CallReaders } from './call';
import { heldFilter, takeFilter } from './copies';
import {
  ARCADE_FULL_MASK,
  ownPhysics,
  phaserFilters,
  physicsOf,
  setPhysics,
} from './phaser-objects';
import { switchBits } from './setters';
import { NEW_SHAPES } from './wiped-filters';

// An Arcade body's bits are kept where a Matter body's are, since the setters are the same.

const ARCADE_FIELDS = new Map([
  ['collisionCategory', 'category'],
  ['collisionMask', 'mask'],
]);

const RAW_BODY = /matter\.(add|bodies)\.(rectangle|circle|polygon|trapezoid|from[A-Z]\w+)\(\)$/;

function filterOf(machine: Machine, object: Thing, line: number): Thing {
  const filter = heldFilter(machine, object, 'collisionFilter', line);
  phaserFilters.add(filter);
  return filter;
}

/** The filter and its key, if `target` is such as `sprite.body.collisionMask`. `owner` holds `key`. */
export function arcadeField(
  machine: Machine,
  owner: Thing,
  key: string,
  target: Expression,
): [filter: Thing, key: string] | undefined {
  const field = ARCADE_FIELDS.get(key);
  if (!field || machine.language !== 'javascript' || owner.shape !== 'open') return undefined;
  const step = target.kind === 'chain' ? target.steps.at(-2) : undefined;
  const isBody = step?.kind === 'member' && step.name === 'body';
  // p2 and Babylon.js have a `collisionMask` too, beside a `collisionGroup`.
  const mayBeArcade =
    !machine.mentions('collisionGroup') &&
    (physicsOf(machine, owner) ?? (isBody && machine.mentions('collisionCategory') && 'arcade'));
  if (ownPhysics(owner) !== 'arcade' && mayBeArcade !== 'arcade') return undefined;
  // On a sprite itself it is a field of the game's own, which Arcade never looks at.
  const isSprite =
    !!owner.inherits || /\.(sprite|image|static(Sprite|Image))\(\)$/.test(owner.label);
  if (isSprite && !isBody && target.kind === 'chain' && !/body$/i.test(baseName(target)))
    return undefined;
  setPhysics(owner, 'arcade');
  return [filterOf(machine, owner, target.line), field];
}

function baseName(target: Expression): string {
  return target.kind === 'chain' && target.base.kind === 'name' ? target.base.name : '';
}

function reportMissingMethod({ machine, name, line }: Call, object: Thing, where: string): void {
  if (!object.inherits)
    machine.warn('missing-method', line, name, `is not a method of ${where}, so this throws.`);
}

/** `gameObject.setCollidesWith(value)`, or `this.matter.setCollidesWith(bodies, value)`. */
function setter(key: string): CallReader {
  return (call) => {
    const { machine, name, receiver, values, line } = call;
    const [first] = values;
    const givesBits = isNumber(first?.kind === 'list' ? first.items[0] : first);
    if (givesBits && values.length > 1) {
      const text = 'takes one value or one array. Phaser ignores the rest.';
      machine.warn('ignored-arguments', line, name, text);
    }
    const [target, value] = values.length > 1 && !givesBits ? values : [receiver, first];
    if (!target || !value) return undefined;
    const bits = value.kind === 'list' ? unionOf(value, line) : value;
    for (const body of target.kind === 'list' ? target.items : [target]) {
      const object = asThing(machine, body, line);
      if (target !== receiver) setPhysics(object, 'matter');
      else if (RAW_BODY.test(object.label))
        reportMissingMethod(call, object, 'a plain Matter body');
      if (key === 'group' && ownPhysics(object) === 'arcade')
        reportMissingMethod(call, object, 'an Arcade object');
      else setFilterField(machine, filterOf(machine, object, line), key, bits, line);
      machine.spend(1);
      if (!machine.hasFuel) break;
    }
    return receiver;
  };
}

function arcadeMethod(change: (call: Call, filter: Thing) => void): CallReader {
  return (call) => {
    const { machine, receiver, line } = call;
    const object = asThing(machine, receiver, line);
    if (ownPhysics(object) === 'matter') reportMissingMethod(call, object, 'a Matter object');
    else setPhysics(object, 'arcade');
    change(call, filterOf(machine, object, line));
    return receiver;
  };
}

function maskChange(on: boolean): CallReader {
  return arcadeMethod((call, filter) => {
    if (call.values[0]) switchBits(call, filter, 'mask', unionOf(call.values[0], call.line), on);
  });
}

/** `this.physics.add.existing(sprite)`, and the like. */
function enableArcade({ label, values: [given] }: Call): Value | undefined {
  if (!/\bphysics\./.test(label)) return undefined;
  for (const object of given?.kind === 'list' ? given.items : [given])
    if (object?.kind === 'thing') setPhysics(object, 'arcade');
  return given;
}

/** `this.matter.add.gameObject(sprite, options)` */
function enableMatter({
  machine,
  label,
  values: [object, options],
  line,
}: Call): Value | undefined {
  if (!/\bmatter\.add\./.test(label) || object?.kind !== 'thing') return undefined;
  setPhysics(object, 'matter');
  if (options?.kind === 'thing') takeFilter(machine, options, object, line);
  return object;
}

/** Arcade takes no bits from a group's config. They are shown as they were meant. */
export function readGroupConfig({ machine, label, line }: Call, config: Thing, group: Thing): void {
  if (!/\bphysics\.add\.(group|staticGroup)$/.test(label)) return;
  for (const [key, field] of ARCADE_FIELDS) {
    if (!config.fields.has(key)) continue;
    const value = readField(machine, config, key, line);
    const { constant } = isNumber(value) ? value : {};
    const place = constant?.line ?? line;
    if (constant) constant.passing = true;
    setFilterField(machine, filterOf(machine, group, line), field, unionOf(value, line), place);
    const text = "is ignored in a group's config. It is shown as if it were set.";
    machine.warn('ignored-config', place, key, text);
  }
}

export const PHASER: CallReaders = {
  setCollisionCategory: setter('category'),
  setCollidesWith: setter('mask'),
  setCollisionGroup: setter('group'),

  addCollidesWith: maskChange(true),
  removeCollidesWith: maskChange(false),
  resetCollisionCategory: arcadeMethod(({ machine, line }, filter) => {
    setFilterField(machine, filter, 'category', integer(1, 'union'), line);
    setFilterField(machine, filter, 'mask', integer(ARCADE_FULL_MASK, 'union'), line);
  }),

  existing: enableArcade,
  enable: enableArcade,
  enableBody: enableArcade,
  gameObject: enableMatter,

  ...NEW_SHAPES,
};
