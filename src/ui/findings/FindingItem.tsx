import { Lightbulb, Pin, TriangleAlert, Wrench } from 'lucide-react';
import { type ReactNode, useId, useMemo } from 'react';
import { attempt } from '../../browser/notices';
import { askWhy } from '../../canvas/state/why';
import { pinPair, type Moot, type Proposal, applyProposal } from '../../editor/actions/fixes';
import { filterNamed } from '../../filters/change';
import { expectationFor, expectationWords } from '../../filters/expectations';
import type { Finding } from '../../filters/lint';
import { filtersCollide } from '../../filters/rule';
import type { Settings } from '../../scene/model/types';
import { Button } from '../kit/Button';
import { classes } from '../kit/classes';
import { useEditor } from '../page-context';
import styles from './Findings.module.css';
import { FixPreview } from './FixPreview';

interface FindingItemProps {
  readonly finding: Finding;
  readonly settings: Settings;
  readonly repair: (finding: Finding) => Proposal | Moot;
  /** The item is about to go, so the focus needs somewhere else to be. */
  readonly onSettle: () => void;
}

export function FindingItem({ finding, settings, repair, onSettle }: FindingItemProps): ReactNode {
  const editor = useEditor();
  const { level, text, pair } = finding;
  const { filters } = settings;
  const textId = useId();
  const proposal = useMemo(() => finding.planFix && repair(finding), [finding, repair]);
  const collides =
    !!pair && filtersCollide(filterNamed(filters, pair.a), filterNamed(filters, pair.b));
  const Icon = level === 'hint' ? Lightbulb : TriangleAlert;
  const action = { small: true, 'aria-describedby': textId };

  function settle(change: Promise<void>): void {
    onSettle();
    attempt(change);
  }

  return (
    <li className={classes(styles.finding, styles[level])}>
      <Icon size={15} role="img" aria-label={level} />
      <div className={styles.body}>
        <p id={textId}>{text}</p>
        {proposal && <FixPreview proposal={proposal} />}
        <div className={styles.actions}>
          {typeof proposal === 'object' && (
            <Button
              {...action}
              icon={Wrench}
              onClick={() => settle(applyProposal(editor, proposal))}
            >
              Fix
            </Button>
          )}
          {pair && (
            <Button {...action} variant="ghost" onClick={() => askWhy(pair)}>
              Explain
            </Button>
          )}
          {/* A pair that is pinned the other way is known not to be intended. */}
          {pair && !expectationFor(settings.expectations, pair) && (
            <Button
              {...action}
              variant="ghost"
              icon={Pin}
              data-tooltip={`Pin the pair as “${expectationWords(collides)}”`}
              onClick={() => settle(pinPair(editor, pair, collides))}
            >
              It’s intended
            </Button>
          )}
        </div>
      </div>
    </li>
  );
}
