import { filtersWith, fixBetween, fixCarriedOver, type Fix, type Pair } from '../../filters/change';
import { expectationsWith } from '../../filters/expectations';
import { putFilters } from '../../scene/edits/categories';
import type { Settings } from '../../scene/model/types';
import type { Edit } from '../../scene/run/commands';
import { edit } from '../commands/edit';
import type { Editor } from '../editor';

/** A change to filters as it is previewed, with the basis that it was planned on. */
export interface Proposal {
  readonly fix: Fix;
  readonly basis: Settings;
  /** What else goes with it, that flips no pair. */
  readonly more?: (basis: Settings) => Edit[];
}

/** Makes the change that was previewed. If it would now flip other pairs, it is refused. */
export function applyProposal(
  editor: Editor,
  { fix, basis, more }: Proposal,
  label = 'filter change',
): Promise<void> {
  return edit(editor, label, (now) => {
    const carried = fixCarriedOver(fix, basis.filters, now.filters);
    const { others } = fixBetween(now.filters, filtersWith(now.filters, carried), fix.purpose);
    if (JSON.stringify(others) !== JSON.stringify(fix.others)) {
      throw new Error('The filters have changed since that was shown, so it was not done.');
    }
    return [...(more?.(now) ?? []), ...putFilters(carried)];
  });
}

/** Pins a pair as "must collide" or "must not". `null` unpins it. */
export function pinPair(editor: Editor, { a, b }: Pair, collide: boolean | null): Promise<void> {
  return edit(editor, 'expectation', (basis) => {
    const expectations = expectationsWith(basis.expectations, { a, b }, collide);
    return [{ type: 'updateSettings', patch: { expectations } }];
  });
}
