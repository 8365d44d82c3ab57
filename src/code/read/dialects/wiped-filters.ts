import type { Machine } from '../evaluate/machine';
import type { Thing, Value } from '../evaluate/values';
import type { Call } from './call';
import { physicsOf, setPhysics } from './phaser-objects';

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

/** Only takes note, so the call is then read like any other. */
export function noteNewShape(call: Call): undefined {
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

/** Call when a filter's field is set, or with no key when the whole filter is put back. */
export function noteRestored(filter: Thing, key?: string): void {
  if (key === undefined) wipes.delete(filter);
  else wipes.get(filter)?.lost.delete(key);
}

export function reportWipe(machine: Machine, filter: Thing): void {
  const wipe = wipes.get(filter);
  if (!wipe?.lost.size || heldBy(filter.parent) !== filter) return;
  const owner = filter.parent!;
  const isCertain = physicsOf(machine, owner) === 'matter';
  const fields = [...wipe.lost].join(' and ');
  machine.warn(
    isCertain ? 'wiped-filter' : 'doubtful-change',
    wipe.call.line,
    wipe.call.name,
    `gives ${owner.name ?? 'its object'} a new body${isCertain ? '' : ' if this is Matter'}, which wipes its ${fields}. The filter is shown as it was set.`,
  );
}
