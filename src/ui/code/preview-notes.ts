import type { Reading } from '../../code/read/read';
import type { Note } from '../../code/types';
import { lintFilters } from '../../filters/lint';
import { DEFAULT_FILTER } from '../../scene/model/defaults';
import { LIMITS } from '../../scene/model/limits';

/** So many come before the reader's own warnings, which leaves the first of those in sight. */
const LEADING_MASKS = 2;

/** Only the commonest bug is shown this early. The rest may come of pasting half a game. */
function oneSidedMasks({ categories, grouped, engine }: Reading): Note[] {
  // The reader has findings of its own for Godot, whose rule is another.
  if (engine === 'godot') return [];
  const filters = grouped.slice(0, LIMITS.filters).map((one) => ({ ...DEFAULT_FILTER, ...one }));
  return lintFilters({ categories, filters, expectations: [] })
    .filter(({ rule }) => rule === 'one-sided-mask')
    .map(({ rule, text, names }) => {
      // The second is the one whose mask lacks the other.
      const [origin] = grouped.find(({ name }) => name === names[1])!.origins;
      const { file, line } = origin!.mask ?? origin!;
      return { rule, severity: 'warning', file, line, text };
    });
}

export function previewNotes(reading: Reading): Note[] {
  const masks = oneSidedMasks(reading);
  return [...masks.slice(0, LEADING_MASKS), ...reading.notes, ...masks.slice(LEADING_MASKS)];
}
