import { type ReactNode, useState } from 'react';
import { warningLine } from '../../code/read/warnings';
import { Button } from '../kit/Button';
import { Callout } from '../kit/Callout';
import styles from './CodePanel.module.css';

/** More would push what was found out of sight. */
const FIRST_SHOWN = 3;

interface ReadingWarningsProps {
  readonly warnings: readonly string[];
  readonly onShowLine: (line: number) => void;
}

export function ReadingWarnings({ warnings, onShowLine }: ReadingWarningsProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const isFolded = !showsAll && warnings.length > FIRST_SHOWN + 1;
  return (
    <>
      {(isFolded ? warnings.slice(0, FIRST_SHOWN) : warnings).map((warning) => {
        const line = warningLine(warning);
        const action = line !== undefined && (
          <Button small aria-label={`Show line ${line}`} onClick={() => onShowLine(line)}>
            Show
          </Button>
        );
        return (
          <Callout key={warning} kind="warning" action={action}>
            {warning}
          </Callout>
        );
      })}
      {isFolded && (
        <Button small className={styles.lone} onClick={() => setShowsAll(true)}>
          Show {warnings.length - FIRST_SHOWN} more warnings
        </Button>
      )}
    </>
  );
}
