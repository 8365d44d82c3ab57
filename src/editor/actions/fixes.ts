import {
  filtersWith,
  fixBetween,
  fixCarriedOver,
  type Fix,
  type Pair,
  type PairOutcome,
} from '../../filters/change';
import { expectationsWith } from '../../filters/expectations';
import { planFlip } from '../../filters/flip';
import type { Finding } from '../../filters/lint';
import { filtersCollide } from '../../filters/rule';
import { outcomeWords, pairWords } from '../../filters/wording';
import { putFilters, forgetCategoryEdits, planCategoryRemoval } from '../../scene/edits/categories';
import { isSame } from '../../scene/model/same';
import type { Scene, Settings } from '../../scene/model/types';
import type { Edit } from '../../scene/run/commands';
import { deletedLater } from '../../scene/run/renaming';
import { edit } from '../commands/edit';
import type { Editor } from '../editor';

/** A change to filters as it is previewed, with the basis that it was planned on. */
export interface Proposal {
  readonly fix: Fix;
  readonly basis: Settings;
  /** What else goes with it, that flips no pair. */
  readonly more?: (basis: Scene) => Edit[];
}

/** Why there is nothing to propose: what is shown is the past, and has been changed since. */
export type Moot = string;

/** For a pair as it is shown. `collide` is what it is to do. */
export function proposeFlip(basis: Settings, pair: PairOutcome, plan = planFlip): Proposal | Moot {
  const [a, b] = [pair.a, pair.b].map((name) => basis.filters.find((one) => one.name === name));
  if (!a || !b) return deletedLater(a ? pair.b : pair.a).message;
  if (filtersCollide(a, b) !== pair.collide) return { fix: plan(basis, pair), basis };
  return `A later edit already makes ${pairWords(a.name, b.name)} ${outcomeWords(pair.collide)}.`;
}

/** For a finding as it is shown. `standing` are the findings of the basis. */
export function proposeRepair(
  basis: Settings,
  standing: readonly Finding[],
  { rule, names }: Finding,
): Proposal | Moot {
  const fix = standing.find((one) => one.rule === rule && isSame(one.names, names))?.planFix?.();
  return fix ? { fix, basis } : 'A later edit has already changed this.';
}

export function proposeCategoryRemoval(basis: Settings, bit: number): Proposal {
  return {
    fix: planCategoryRemoval(basis, bit),
    basis,
    more: (now) => forgetCategoryEdits(now, bit),
  };
}

/** Makes the change that was previewed. If it would now flip other pairs, it is refused. */
export function applyProposal(
  editor: Editor,
  { fix, basis, more }: Proposal,
  label = 'filter change',
): Promise<void> {
  const build = (now: Scene): Edit[] => {
    const carried = fixCarriedOver(fix, basis.filters, now.filters);
    const { others } = fixBetween(now.filters, filtersWith(now.filters, carried), fix.purpose);
    if (!isSame(others, fix.others)) {
      throw new Error('The filters have changed since that was shown, so it was not done.');
    }
    return [...(more?.(now) ?? []), ...putFilters(carried)];
  };
  return edit(editor, label, build, { everyMask: true });
}

/** Pins a pair as "must collide" or "must not". `null` unpins it. */
export function pinPair(editor: Editor, { a, b }: Pair, collide: boolean | null): Promise<void> {
  return edit(editor, 'expectation', (basis) => {
    const expectations = expectationsWith(basis.expectations, { a, b }, collide);
    return [{ type: 'updateSettings', patch: { expectations } }];
  });
}
