import { choiceIn } from './choices';
import { putField, recordChanges } from './branches';
import { isConstructor, readUncalled } from './functions';
import type { Machine, Overwritten } from './machine';
import { makersIn } from './makers';
import type { Closure, Constant, Thing } from './values';

// The calls in a text show only some of what a function can make. Other files call it too.

export interface OtherCall {
  readonly closure: Closure;
  /** What was made in it has `born` from `first` up to, but not including, `end`. */
  readonly first: number;
  readonly end: number;
  readonly constants: readonly Constant[];
}

function takeBack(thing: Thing, fields: ReadonlyMap<string, Overwritten>): void {
  for (const [key, old] of fields) {
    const line = thing.filter?.lines.get(key);
    if (line !== undefined && choiceIn(thing.fields.get(key))) thing.filter!.undone.push(line);
    putField(thing, key, old);
  }
}

function readAgain(machine: Machine, closure: Closure): OtherCall {
  const [first, known] = [machine.born, machine.constants.length];
  const type = closure.scope.owner;
  const changes = recordChanges(machine, () => {
    const isNew = type && isConstructor(closure);
    const self = isNew
      ? { ...machine.newThing('open', type.label, type.line), inherits: type, hint: type.label }
      : closure.self;
    readUncalled(machine, { ...closure, self });
  });
  for (const [thing, fields] of changes) takeBack(thing, fields);
  return { closure, first, end: machine.born, constants: machine.constants.splice(known) };
}

/** Reads each maker once more, knowing nothing of its arguments, and undoes what that changes. */
export function readOtherCalls(machine: Machine): OtherCall[] {
  const closures = makersIn(machine);
  // As in a loop of unknown length, an allocator's next bit is not known.
  machine.uncountedLoops++;
  const calls = closures.flatMap((closure) => (machine.hasFuel ? readAgain(machine, closure) : []));
  machine.uncountedLoops--;
  return calls;
}
