import type { ReactNode } from 'react';
import type { Note } from '../../code/types';
import { ReadingNotes } from '../code/ReadingNotes';
import styles from './Findings.module.css';

/** What was found in the Godot code that these filters came from. The matrix has no one-way pairs. */
export function OneWayPairs({ notes }: { readonly notes: readonly Note[] }): ReactNode {
  return (
    <section aria-label="One-way pairs in Godot" className={styles.section}>
      <div className={styles.heading}>
        <h2>One-way pairs in Godot, as read</h2>
      </div>
      <div className={styles.notes}>
        <ReadingNotes notes={notes} />
      </div>
    </section>
  );
}
