import type { LogEntry, Party } from '../../contacts/types';
import { explainColliders, explainPair, type Explanation } from '../../scene/diagnosis/explain';
import { findCollider } from '../../scene/view/colliders';
import { filtersAt } from '../../scene/tape/changed-bits';
import type { Reel } from '../../scene/tape/reel';
import type { View } from '../../scene/view/view';

/**
 * A game often removes a body in the very update of its hit. A pair with one that is gone is
 * explained as it was at its latest contact in the log.
 */
export function explainOnTape(
  view: View,
  tape: Reel,
  log: readonly LogEntry[],
  idA: string,
  idB: string,
): Explanation {
  const sides = (entry: LogEntry): Party[] =>
    [idA, idB].flatMap((id) => [entry.a, entry.b].filter((party) => party.id === id));
  const gone = idA !== idB && !(findCollider(view, idA) && findCollider(view, idB));
  const entries = gone ? log.filter((entry) => sides(entry).length === 2) : [];
  // New bits may be what ended it.
  const hit = entries.findLast(({ phase }) => phase !== 'end') ?? entries.at(-1);
  if (!hit) return explainColliders(view, idA, idB);
  const [a, b] = sides(hit).map((party) => ({ ...party, static: false }));
  const settings = { ...view.settings, filters: filtersAt(tape, hit.step) };
  return explainPair(a!, b!, { ...view, settings });
}
