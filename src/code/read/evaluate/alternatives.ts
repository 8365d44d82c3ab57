import { SPELLINGS, dialectOf } from '../dialects/spellings';
import {
  currentField,
  noteOverwrite,
  paysForOuterBranch,
  putField,
  recordChanges,
  settle,
} from './branches';
import { MOST_OUTCOMES, eitherOf, undecided } from './choices';
import { engineDefault } from './fields';
import type { Machine, Overwritten } from './machine';
import { isNumber, type Decision, type Thing, type Value } from './values';

// The sides of an `if` or a `switch` that cannot be decided. Each is read from the same start.

/** A field as it was before, and as each side that changed it left it. */
interface History {
  readonly old: Overwritten;
  readonly bySide: Map<number, Overwritten>;
}

/** An undefined side is the one on which nothing runs. */
type Sides = readonly ((() => void) | undefined)[];

function readSides(machine: Machine, sides: Sides): Map<Thing, Map<string, History>> {
  const histories = new Map<Thing, Map<string, History>>();
  sides.forEach((side, i) => {
    for (const [thing, fields] of side ? recordChanges(machine, side) : []) {
      const own = histories.get(thing) ?? new Map<string, History>();
      histories.set(thing, own);
      for (const [key, old] of fields) {
        if (!own.has(key)) own.set(key, { old, bySide: new Map() });
        own.get(key)!.bySide.set(i, currentField(thing, key));
        putField(thing, key, old);
      }
    }
  });
  return histories;
}

function isFilterField({ bySide }: History): boolean {
  return [...bySide.values()].some(({ line }) => line !== undefined);
}

function outcomesOf(
  decision: Decision,
  sides: Sides,
  { bySide }: History,
  otherwise: (side: number) => Value | undefined,
): Value {
  if (sides.length > MOST_OUTCOMES) return undecided(decision);
  return eitherOf(
    decision,
    sides.map((_, i) => bySide.get(i)?.value ?? otherwise(i)),
  );
}

function variableValue(decision: Decision, sides: Sides, history: History): Value | undefined {
  const { old, bySide } = history;
  const values = [old, ...bySide.values()].flatMap(({ value }) => value ?? []);
  const matters = (value: Value): boolean =>
    isNumber(value) || value.kind === 'text' || (value.kind === 'thing' && !!value.filter?.certain);
  if (values.filter(matters).length < 2) return undefined;
  for (const value of values) {
    if (isNumber(value) && value.constant && !value.constant.origin.named)
      value.constant.passing = true;
  }
  // `let category = 0` above a list of cases only waits for one of them.
  const isWaiting = bySide.size > 1 && old.value?.kind === 'integer' && old.value.value === 0n;
  const before = old.value && matters(old.value) && !isWaiting ? old.value : undefined;
  return outcomesOf(decision, sides, history, () => before);
}

/** What several sides set becomes a choice. What only one does is settled like any other branch. */
export function inAlternatives(machine: Machine, decision: Decision, sides: Sides): void {
  for (const [thing, fields] of readSides(machine, sides)) {
    const tellsOuterBranch = paysForOuterBranch(machine, fields.size);
    const filterFields = [...fields.values()].filter(isFilterField);
    const setters = new Set(filterFields.flatMap(({ bySide }) => [...bySide.keys()]));
    const unsettled = new Map<string, Overwritten>();
    for (const [key, history] of fields) {
      const { old, bySide } = history;
      const last = [...bySide.values()].at(-1)!;
      const untouched = (side: number): Value | undefined => {
        if (old.line !== undefined) return old.value;
        if (setters.has(side))
          return engineDefault(thing, dialectOf(machine, thing, key), SPELLINGS.get(key)!.role);
        thing.filter!.doubtfulStart ??= { line: last.line! };
        return undefined;
      };
      let value: Value | undefined;
      if (!isFilterField(history)) value = variableValue(decision, sides, history);
      else if (setters.size > 1) value = outcomesOf(decision, sides, history, untouched);
      if (!value) unsettled.set(key, old);
      if (tellsOuterBranch) noteOverwrite(machine, thing, key, old);
      putField(thing, key, { value: value ?? last.value, line: last.line });
    }
    settle(thing, unsettled, true);
  }
}
