import type { Machine } from '../evaluate/machine';
import type { Thing, Value } from '../evaluate/values';
import type { Call, CallReaders } from './call';
import { ownPhysics, physicsOf, setPhysics } from './phaser-objects';

// In Phaser with Matter a new shape is a new body, which starts with the default filter.

interface Wipe {
  readonly call: Call;
  /** The fields that have not been set again since. */
  readonly lost: Set<string>;
}

const wipes = new WeakMap<Thing, Wipe>();

function heldBy(value: Value | undefined): Thing | undefined {
  const held = value?.kind === 'thing' ? value.fields.get('collisionFilter') : undefined;
  return held?.kind === 'thing' && held.filter ? held : undefined;
}

/** `setBody({ type: 'fromVertices' })` reshapes the body that is there. */
function keepsBody({ values: [config] }: Call): boolean {
  const type = config?.kind === 'thing' ? config.fields.get('type') : undefined;
  return type?.kind === 'text' && type.text.startsWith('fromVert');
}

/** Where each method takes the options, or the body, that may bring a filter. */
const OPTIONS_AT: Readonly<Record<string, number>> = {
  setExistingBody: 0,
  setBody: 1,
  setCircle: 1,
  setPolygon: 2,
  setRectangle: 2,
  setTrapezoid: 3,
};

function mayBringFilter({ name, values }: Call): boolean {
  const given = values[OPTIONS_AT[name]!];
  if (given?.kind !== 'thing') return false;
  const isMadeHere = ownPhysics(given) === 'matter' || given.label.endsWith('Body.create()');
  return given.shape === 'open' ? !isMadeHere : !!given.filter?.spread;
}

/** Only takes note, so the call is then read like any other. */
function noteNewShape(call: Call): undefined {
  const { machine, name, receiver, values } = call;
  if (receiver.kind !== 'thing' || keepsBody(call)) return;
  // Arcade has a `setCircle` too, which leaves the filter alone.
  if (name !== 'setCircle') setPhysics(receiver, physicsOf(machine, receiver) ?? 'matter');
  if (physicsOf(machine, receiver) === 'arcade') return;
  const [old, brought] = [heldBy(receiver), heldBy(values[0])];
  if (name === 'setExistingBody' && brought) {
    receiver.fields.set('collisionFilter', brought);
    brought.parent = receiver;
  } else if (old && !values.some(heldBy)) {
    wipes.set(old, { call, lost: new Set(old.filter!.lines.keys()) });
  }
}

export const NEW_SHAPES: CallReaders = Object.fromEntries(
  Object.keys(OPTIONS_AT).map((name) => [name, noteNewShape]),
);

/** Call when a filter's field is set, or with no key when the whole filter is put back. */
export function noteRestored(filter: Thing, key?: string): void {
  if (key === undefined) wipes.delete(filter);
  else wipes.get(filter)?.lost.delete(key);
}

export function reportWipe(machine: Machine, filter: Thing): void {
  const wipe = wipes.get(filter);
  if (!wipe?.lost.size || heldBy(filter.parent) !== filter) return;
  const owner = filter.parent!;
  const isCertain = physicsOf(machine, owner) === 'matter' && !mayBringFilter(wipe.call);
  const fields = [...wipe.lost].join(' and ');
  machine.warn(
    isCertain ? 'wiped-filter' : 'doubtful-change',
    wipe.call.line,
    wipe.call.name,
    `gives ${owner.name ?? 'its object'} a new body, which ${isCertain ? 'wipes' : 'may wipe'} its ${fields}. The filter is shown as it was set.`,
  );
}
