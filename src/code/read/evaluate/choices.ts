import { sameValue, unknown } from './values';
import type { Choice, Decision, Unknown, Value } from './values';

// `isPlayer ? A : B` has no one value, but each outcome can still be followed to its filter.

/** Choices can double with every statement, so past this many outcomes they are just unknown. */
export const MOST_OUTCOMES = 32;

/** In outcomes. Each use of a choice works out all of them. */
const MOST_WORK = 1000;

export function choiceIn(value: Value | undefined): Choice | undefined {
  return value?.kind === 'unknown' ? value.choice : undefined;
}

function newChoice(decision: Decision, outcomes: Choice['outcomes']): Choice | undefined {
  const size = outcomes.reduce((sum, outcome) => sum + (choiceIn(outcome)?.size ?? 1), 0);
  return size <= MOST_OUTCOMES ? { decision, outcomes, size } : undefined;
}

export function undecided({ cause, line }: Decision): Unknown {
  return unknown(cause, line, 'decides between values, and cannot be worked out');
}

/** The value of something that is one of these. An outcome that never happens is undefined. */
export function eitherOf(decision: Decision, outcomes: Choice['outcomes']): Value {
  const parts = outcomes.filter((outcome) => outcome !== undefined);
  if (parts[0] && parts.every((value) => sameValue(value, parts[0]))) return parts[0];
  return { ...undecided(decision), parts, choice: newChoice(decision, outcomes) };
}

/**
 * The values as they are in each outcome of the one decision that they rest on. Undefined if they
 * rest on none, or on several, since it is not known which outcomes of those go together.
 */
export function splitByOutcome(
  values: readonly Value[],
): { readonly decision: Decision; readonly rows: (Value[] | undefined)[] } | undefined {
  const choices = values.flatMap((value) => choiceIn(value) ?? []);
  const [first] = choices;
  if (!first || choices.some(({ decision }) => decision.key !== first.decision.key))
    return undefined;
  first.decision.work += first.size;
  if (first.decision.work > MOST_WORK) return undefined;
  const rows = first.outcomes.map((_, i) => {
    const row = values.map((value) => (choiceIn(value) ? choiceIn(value)!.outcomes[i] : value));
    return row.every((value) => value !== undefined) ? row : undefined;
  });
  return { decision: first.decision, rows };
}

/** What an operation gives in each outcome. */
export function mapChoice(
  operands: readonly Value[],
  operate: (...operands: Value[]) => Value,
): Choice | undefined {
  const split = splitByOutcome(operands);
  const outcomes = split?.rows.map((row) => row && operate(...row));
  return split && newChoice(split.decision, outcomes!);
}
