import type { ReactNode } from 'react';
import { Callout } from '../kit/Callout';
import { useWork } from '../page-context';
import styles from './Notices.module.css';

/** For long work that cannot tell how far it has got, such as an edit of thousands of bodies. */
export function BusyNotice(): ReactNode {
  const shown = useWork(({ busy, travel }) => busy && !travel);
  if (!shown) return null;
  return (
    <Callout kind="info" className={styles.busy}>
      <span className={styles.progress}>
        Working…
        <progress aria-label="Working" />
      </span>
    </Callout>
  );
}
