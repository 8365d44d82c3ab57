import type { Branch, Machine, Overwritten } from './machine';
import { isNumber, sameValue, unknown, type Thing } from './values';

export function currentField(thing: Thing, key: string): Overwritten {
  return { value: thing.fields.get(key), line: thing.filter?.lines.get(key) };
}

export function putField(thing: Thing, key: string, { value, line }: Overwritten): void {
  if (value) thing.fields.set(key, value);
  else thing.fields.delete(key);
  if (line === undefined) thing.filter?.lines.delete(key);
  else thing.filter!.lines.set(key, line);
}

/** Call before changing a field, so that a branch can take the change back. */
export function noteOverwrite(
  machine: Machine,
  thing: Thing,
  key: string,
  old?: Overwritten,
): void {
  const { branch } = machine;
  if (!branch || thing.born >= branch.born) return;
  const fields = branch.overwritten.get(thing) ?? new Map<string, Overwritten>();
  branch.overwritten.set(thing, fields);
  if (!fields.has(key)) fields.set(key, old ?? currentField(thing, key));
}

/** Does the work, and gives what it overwrote in things that were there before. */
export function recordChanges(machine: Machine, work: () => void): Branch['overwritten'] {
  const outer = machine.branch;
  const branch: Branch = { born: machine.born, overwritten: new Map() };
  machine.branch = branch;
  work();
  machine.branch = outer;
  return branch.overwritten;
}

/** A filter is shown as it is made. A change that only may follow is undone, and reported. */
function restoreFilterField(thing: Thing, key: string, old: Overwritten): void {
  const { lines, undone, taken } = thing.filter!;
  if (!taken && !sameValue(old.value, thing.fields.get(key))) undone.push(lines.get(key)!);
  putField(thing, key, old.line === undefined ? {} : old);
}

/** Puts in doubt what code that may not run has changed. `fields` has them as they were. */
export function settle(thing: Thing, fields: Map<string, Overwritten>, isCondition: boolean): void {
  const setLines = [...(thing.filter?.lines.keys() ?? [])];
  const wasFilter = setLines.some((key) => !fields.has(key) || fields.get(key)!.line !== undefined);
  for (const [key, old] of fields) {
    const [before, value] = [old.value, thing.fields.get(key)];
    if (thing.filter?.lines.has(key)) {
      // A function may be part of the setting up, but not if it makes a body hit nothing.
      const turnsOff = value?.kind === 'integer' && value.value === 0n;
      if (old.line !== undefined || (wasFilter && (isCondition || turnsOff)))
        restoreFilterField(thing, key, old);
      else if (wasFilter)
        thing.filter.doubtfulStart ??= { line: thing.filter.lines.get(key)!, isBuiltOn: true };
      else if (isCondition && !thing.filter.taken)
        thing.filter.doubtfulStart ??= { line: thing.filter.lines.get(key)! };
    } else if ((isNumber(before) || before?.kind === 'text') && !sameValue(before, value)) {
      // `let category = 0` is waiting for a function to fill it in.
      const isZero = before.kind === 'integer' && before.value === 0n && before.form !== 'boolean';
      if (!isCondition && isZero) continue;
      const line = (isNumber(before) ? before.constant?.line : undefined) ?? thing.line;
      const why = 'changes in code that may or may not run';
      thing.fields.set(key, { ...unknown(key, line, why), parts: [before, value!] });
    }
  }
}

/** Each branch that a change is inside settles it again, which adds up when they are deep. */
export function paysForOuterBranch(machine: Machine, changes: number): boolean {
  if (machine.branch) machine.spend(changes);
  return machine.hasFuel;
}

/** Reads code that may or may not run. What it makes stands, but what it changes is in doubt. */
export function inBranch(machine: Machine, kind: 'condition' | 'function', work: () => void): void {
  for (const [thing, fields] of recordChanges(machine, work)) {
    settle(thing, fields, kind === 'condition');
    if (!paysForOuterBranch(machine, fields.size)) continue;
    for (const [key, old] of fields) noteOverwrite(machine, thing, key, old);
  }
}
