import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { sampleStore } from '../../store/samples';
import { seek } from '../../editor/actions/time';
import { Button } from '../kit/Button';
import styles from './Plots.module.css';

/** Covers a plot of the first `steps` once the run is so long that their samples are gone. */
export function DroppedStart({ steps }: { readonly steps: number }): ReactNode {
  if (!useStore(sampleStore, ({ plots }) => plots.first > 0)) return null;
  return (
    <div className={styles.dropped}>
      This run has grown too long to keep its start in view.
      <Button small onClick={() => attempt(seek(steps))}>
        Go back to it
      </Button>
    </div>
  );
}
