import { type ReactNode, useState } from 'react';
import type { Proposal } from '../../editor/actions/fixes';
import type { PairOutcome } from '../../filters/change';
import { expectationFor } from '../../filters/expectations';
import { pairWords } from '../../filters/wording';
import styles from './Findings.module.css';

const FIRST_SHOWN = 4;

/** The pairs that a change flips along the way, those that break an expectation first. */
export function FlippedPairs({ proposal }: { readonly proposal: Proposal }): ReactNode {
  const [all, setAll] = useState(false);
  const breaksPin = (pair: PairOutcome): boolean =>
    expectationFor(proposal.basis.expectations, pair)?.collide === !pair.collide;
  const pairs = proposal.fix.others.toSorted((a, b) => Number(breaksPin(b)) - Number(breaksPin(a)));
  if (pairs.length === 0) return null;
  return (
    <>
      <ul aria-label="Other pairs that change" className={styles.others}>
        {(all ? pairs : pairs.slice(0, FIRST_SHOWN)).map((pair, index) => (
          <li key={index}>
            <strong>{pairWords(pair.a, pair.b)}</strong> will{' '}
            {pair.collide ? 'collide' : 'stop colliding'}
            {breaksPin(pair) && <span className={styles.breaks}>, breaking an expectation</span>}
          </li>
        ))}
      </ul>
      {pairs.length > FIRST_SHOWN && (
        <button type="button" className={styles.link} onClick={() => setAll(!all)}>
          {all ? 'Show fewer' : `Show all ${pairs.length} pairs`}
        </button>
      )}
    </>
  );
}
