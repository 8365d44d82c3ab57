import type { ReactNode } from 'react';
import type { Moot, Proposal } from '../../editor/actions/fixes';
import { fixSentence } from '../../filters/change';
import { isSame } from '../../scene/model/same';
import { useWork } from '../page-context';
import styles from './Findings.module.css';
import { FlippedPairs } from './FlippedPairs';

/** While rewound, says that a preview is not of the filters on screen. */
export function AfterLaterEdits(): ReactNode {
  const changedLater = useWork(({ basis, settings }) => !isSame(basis.filters, settings.filters));
  return changedLater && <strong>After the later edits: </strong>;
}

/** What a fix would change, and every other pair that it would flip. */
export function FixPreview({ proposal }: { readonly proposal: Proposal | Moot }): ReactNode {
  if (typeof proposal === 'string') return <p className={styles.preview}>{proposal}</p>;
  const { fix, basis } = proposal;
  return (
    <div className={styles.preview}>
      <p>
        <AfterLaterEdits />
        {fixSentence(fix, basis.filters, basis.categories)}{' '}
        {fix.others.length === 0 ? 'No other pair changes.' : 'This also changes:'}
      </p>
      <FlippedPairs proposal={proposal} />
    </div>
  );
}
