import { type ReactNode, useState } from 'react';
import type { Moot, Proposal } from '../../editor/actions/fixes';
import { fixSentence, type PairOutcome } from '../../filters/change';
import { expectationFor } from '../../filters/expectations';
import { pairWords } from '../../filters/wording';
import { isSame } from '../../scene/model/same';
import { useWork } from '../page-context';
import styles from './Findings.module.css';

const FIRST_SHOWN = 4;

/** What a fix would change, and every other pair that it would flip. */
export function FixPreview({ proposal }: { readonly proposal: Proposal | Moot }): ReactNode {
  const [all, setAll] = useState(false);
  const changedLater = useWork(({ basis, settings }) => !isSame(basis.filters, settings.filters));
  if (typeof proposal === 'string') return <p className={styles.preview}>{proposal}</p>;
  const { fix, basis } = proposal;
  const breaksPin = (pair: PairOutcome): boolean =>
    expectationFor(basis.expectations, pair)?.collide === !pair.collide;
  const others = fix.others.toSorted((a, b) => Number(breaksPin(b)) - Number(breaksPin(a)));
  const shown = all ? others : others.slice(0, FIRST_SHOWN);
  return (
    <div className={styles.preview}>
      <p>
        {changedLater && <strong>After the later edits: </strong>}
        {fixSentence(fix, basis.filters, basis.categories)}{' '}
        {others.length === 0 ? 'No other pair changes.' : 'This also changes:'}
      </p>
      {others.length > 0 && (
        <ul aria-label="Other pairs that change" className={styles.others}>
          {shown.map((pair, index) => (
            <li key={index}>
              <strong>{pairWords(pair.a, pair.b)}</strong> will{' '}
              {pair.collide ? 'collide' : 'stop colliding'}
              {breaksPin(pair) && <span className={styles.breaks}>, breaking an expectation</span>}
            </li>
          ))}
        </ul>
      )}
      {others.length > FIRST_SHOWN && (
        <button type="button" className={styles.link} onClick={() => setAll(!all)}>
          {all ? 'Show fewer' : `Show all ${others.length} pairs`}
        </button>
      )}
    </div>
  );
}
