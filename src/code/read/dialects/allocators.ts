import { applyBinary } from '../evaluate/integers';
import { integer, isTruthy, unknown, type Value } from '../evaluate/values';
import type { Call, CallReaders } from './call';

// Matter's counters, which Phaser passes on. Arcade has one of its own.

/** Bit 0 is every body's default, so the first call gives bit 1. */
function allocateCategory({ machine, label, line }: Call): Value {
  const counter = /\bphysics\.nextCategory$/.test(label) ? 'arcade category' : 'category';
  const last = machine.engineState.get(counter) ?? integer(1);
  const inLoop = machine.uncountedLoops > 0;
  const next = inLoop
    ? unknown('nextCategory()', line, 'is in a loop whose length is not known')
    : applyBinary('*', last, integer(2), 'python', line);
  machine.engineState.set(counter, next);
  return { ...next, form: 'allocated' };
}

/** A function may be read before the call of it is met. That call then gets the same bits. */
function nextCategory(call: Call): Value {
  const { engineState, repeating } = call.machine;
  const key = `categories of line ${call.line}`;
  const held = engineState.get(key);
  const early = held?.kind === 'list' ? held.items : [];
  if (repeating > 0) return early.shift() ?? allocateCategory(call);
  early.push(allocateCategory(call));
  engineState.set(key, { kind: 'list', items: early });
  return early.at(-1)!;
}

/** Only which groups are equal, and their signs, matter. So a loop does no harm here. */
function nextGroup({ machine, values, line }: Call): Value {
  const isNonColliding = values[0] ? isTruthy(values[0]) : false;
  if (isNonColliding === undefined)
    return unknown('nextGroup()', line, 'has an argument that is not known');
  const counter = isNonColliding ? 'negative group' : 'positive group';
  const last = machine.engineState.get(counter) ?? integer(0);
  const next = applyBinary(isNonColliding ? '-' : '+', last, integer(1), 'python', line);
  machine.engineState.set(counter, next);
  return { ...next, form: 'group', parts: undefined };
}

export const ALLOCATORS: CallReaders = { nextCategory, nextGroup };
