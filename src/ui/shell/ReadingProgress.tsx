import { type ReactNode, useEffect, useState } from 'react';
import type { Format } from '../../editor/reading/formats';
import type { ReadingUnderWay } from '../../editor/reading/readings';
import { Button } from '../kit/Button';
import { Callout } from '../kit/Callout';
import styles from './Notices.module.css';

/** ms. Most readings are over by then, and would only make it flash. */
const DELAY = 300;

const LABELS: Readonly<Record<Format, string>> = {
  svg: 'Reading the SVG',
  code: 'Reading the code',
  tape: 'Reading the recording',
  sources: 'Reading the files',
};

export function ReadingProgress({ format, share, cancel }: ReadingUnderWay): ReactNode {
  const [isLong, setIsLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsLong(true), DELAY);
    return () => clearTimeout(timer);
  }, []);
  if (!isLong) return null;
  const action = (
    <Button small aria-keyshortcuts="Escape" onClick={cancel}>
      Cancel
    </Button>
  );
  return (
    <Callout kind="info" action={action} className={styles.notice}>
      <span className={styles.progress}>
        {LABELS[format]}
        <progress aria-label={LABELS[format]} value={share} />
      </span>
    </Callout>
  );
}
