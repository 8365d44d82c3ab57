import { type ReactNode, useEffect, useRef } from 'react';
import type { Proposal } from '../../editor/actions/fixes';
import type { PairOutcome } from '../../filters/change';
import { pairWords } from '../../filters/wording';
import { FixPreview } from '../findings/FixPreview';
import { Button } from '../kit/Button';
import styles from './MatrixPanel.module.css';

/** A flip that would take other pairs with it. */
export interface Flip extends Proposal {
  readonly pair: PairOutcome;
}

interface FlipConsentProps {
  readonly proposal: Flip;
  readonly onAnswer: (accepted: boolean) => void;
}

export function FlipConsent({ proposal, onAnswer }: FlipConsentProps): ReactNode {
  const { pair, fix } = proposal;
  const accept = useRef<HTMLButtonElement>(null);
  useEffect(() => accept.current!.focus(), [proposal]);
  const title = `Make ${pairWords(pair.a, pair.b)} ${pair.collide ? 'collide' : 'stop colliding'}?`;
  return (
    <div
      role="alertdialog"
      aria-label={title}
      className={styles.consent}
      onKeyDown={({ key }) => key === 'Escape' && onAnswer(false)}
    >
      <strong>{title}</strong>
      <div className={styles.consequences}>
        <FixPreview proposal={proposal} />
      </div>
      <div className={styles.answers}>
        <Button ref={accept} variant="primary" onClick={() => onAnswer(true)}>
          Change {fix.others.length + 1} pairs
        </Button>
        <Button onClick={() => onAnswer(false)}>Cancel</Button>
      </div>
    </div>
  );
}
