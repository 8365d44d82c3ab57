import type { ReactNode } from 'react';
import { countText } from '../../scene/schema/wording';
import { useLive } from '../page-context';
import styles from './Scoreboard.module.css';
import { namedCounts } from './wording';

export function Scoreboard(): ReactNode {
  const rules = useLive(({ view }) => view.settings.rules);
  const counts = useLive(({ view }) => view.counts);
  return (
    // Only the count that has changed is read out.
    <div role="status" aria-label="Counts" aria-atomic={false} className={styles.board}>
      {[...namedCounts(rules, counts)].map(([name, count]) => (
        <p key={name} aria-atomic className={styles.count}>
          <span className={styles.name}>{name}</span> <strong>{countText(count)}</strong>
        </p>
      ))}
    </div>
  );
}
