import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { seek } from '../../editor/actions/time';
import { Button } from '../kit/Button';
import { useEditor } from '../page-context';
import styles from './Plots.module.css';

/** Covers a plot of the first `steps` once the run is so long that their samples are gone. */
export function DroppedStart({ steps }: { readonly steps: number }): ReactNode {
  const editor = useEditor();
  if (!useStore(editor.samples, ({ plots }) => plots.first > 0)) return null;
  return (
    <div className={styles.dropped}>
      This run has grown too long to keep its start in view.
      <Button small onClick={() => attempt(seek(editor, steps))}>
        Go back to it
      </Button>
    </div>
  );
}
