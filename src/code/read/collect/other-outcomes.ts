import { FILTER_FIELDS } from '../../../filters/rule';
import type { Machine } from '../evaluate/machine';
import { readOtherCalls } from '../evaluate/other-calls';
import type { Closure, Thing } from '../evaluate/values';
import type { Draft } from './drafts';
import { isSingleBit } from './families';
import { constantsIn } from './uses';

/** What each field is, with `*` where it is not known. Groups that an engine gives out differ only in sign. */
function pattern(draft: Draft): string[] {
  return FILTER_FIELDS.map((role) => {
    const { value } = draft[role];
    if (value.kind === 'unknown') return '*';
    return String(role === 'group' ? Math.sign(Number(value.value)) : value.value);
  });
}

/** The draft's pattern, with every choice of its fields left open. */
function widerPatterns(draft: Draft): string[] {
  const fields = pattern(draft);
  return Array.from({ length: 8 }, (_, open) =>
    fields.map((field, i) => (open & (1 << i) ? '*' : field)).join(),
  );
}

/** Outcomes that cannot be listed: a change under a condition, and a category looked up in a table. */
function reportUntried(
  { warn }: Machine,
  { name = 'function' }: Closure,
  { thing, category }: Draft,
  linesRun: ReadonlySet<number>,
  unusedIn: ReadonlyMap<string, string>,
): void {
  const { undone, doubtfulStart } = thing.filter!;
  for (const line of doubtfulStart?.isBuiltOn ? [...undone, doubtfulStart.line] : undone) {
    const text =
      'changes its filter here for other arguments than this text gives it. That is not shown.';
    if (!linesRun.has(line)) warn('doubtful-change', line, `${name}()`, text);
  }
  const unused = category.value.kind === 'unknown' && unusedIn.get(category.value.cause);
  if (!unused) return;
  const text = `looks its category up in a table. No call here asks for ${unused}, so that filter is not shown.`;
  warn('several-outcomes', category.line, `${name}()`, text);
}

/**
 * The filters that the text's functions could make with other arguments than the text gives them.
 * `draftsOf` must not warn.
 */
export function otherOutcomeDrafts(
  machine: Machine,
  known: readonly Draft[],
  draftsOf: (thing: Thing) => Draft[],
): Draft[] {
  const linesOf = (draft: Draft): number[] => FILTER_FIELDS.map((role) => draft[role].line);
  const lines = new Set(known.flatMap(linesOf));
  const seen = new Set(known.flatMap(widerPatterns));
  const categories = constantsIn(
    known.map(({ category }) => category.value),
    new Map(),
  );
  const unusedIn = new Map(
    machine.constants.flatMap((one) =>
      categories.has(one) || !isSingleBit(one)
        ? []
        : [[`${one.owner?.name}[…]`, one.name] as const],
    ),
  );
  const calls = readOtherCalls(machine);
  const things = [...machine.filters]
    .filter(({ born }) => born >= (calls[0]?.first ?? Infinity))
    .sort((a, b) => a.born - b.born);
  let next = 0;
  return calls.flatMap(({ closure, end, constants }) => {
    const found: Draft[] = [];
    for (; next < things.length && things[next]!.born < end; next++) {
      const drafts = draftsOf(things[next]!);
      if (drafts[0]) reportUntried(machine, closure, drafts[0], lines, unusedIn);
      for (const draft of drafts) {
        // Without a choice, the same line gives another value only because a counter has moved on.
        const isRerun = drafts.length === 1 && linesOf(draft).every((line) => lines.has(line));
        if (isRerun || seen.has(pattern(draft).join())) continue;
        for (const wider of widerPatterns(draft)) seen.add(wider);
        found.push(draft);
      }
    }
    if (found.length === 0) return [];
    const used = constantsIn(
      found.flatMap((draft) => FILTER_FIELDS.map((role) => draft[role].value)),
    );
    for (const constant of constants) if (used.has(constant)) machine.constants.push(constant);
    machine.warn(
      'several-outcomes',
      found[0]!.category.line,
      `${closure.name ?? 'function'}()`,
      'can make more filters than its calls in this text do, so those are listed too.',
    );
    return found;
  });
}
