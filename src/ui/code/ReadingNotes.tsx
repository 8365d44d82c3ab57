import { type ReactNode, useState } from 'react';
import { isOneWay } from '../../code/changes/game-code';
import type { Note } from '../../code/types';
import { Button } from '../kit/Button';
import { Callout } from '../kit/Callout';
import styles from './CodePanel.module.css';
import { placeText } from './place-text';

/** More would push what was found out of sight. */
const FIRST_SHOWN = 3;
const PAGE = 50;

const KINDS = { error: 'error', warning: 'warning', hint: 'info' } as const;
const WORDS = { error: 'Mistake', warning: 'Warning', hint: 'Hint' };
const RANKS = { error: 0, warning: 2, hint: 4 };

/** The gravest first. Of those that are as grave, a one-way pair says most about the game. */
function rank(note: Note): number {
  return RANKS[note.severity] - Number(isOneWay(note));
}

interface ReadingNotesProps {
  readonly notes: readonly Note[];
  readonly onShowLine?: (line: number) => void;
}

export function ReadingNotes({ notes, onShowLine }: ReadingNotesProps): ReactNode {
  const [most, setMost] = useState(FIRST_SHOWN);
  const sorted = notes.toSorted((a, b) => rank(a) - rank(b));
  const shown = notes.length > most + 1 ? sorted.slice(0, most) : sorted;
  return (
    <>
      {shown.map((note, index) => {
        const { severity, line, text } = note;
        const action = onShowLine && (
          <Button small aria-label={`Show line ${line}`} onClick={() => onShowLine(line)}>
            Show
          </Button>
        );
        return (
          <Callout key={index} kind={KINDS[severity]} action={action}>
            <strong className={styles.place}>
              {WORDS[severity]}, {placeText(note)}
            </strong>
            {text}
          </Callout>
        );
      })}
      {shown.length < notes.length && (
        <Button small className={styles.lone} onClick={() => setMost(most + PAGE)}>
          Show more of {notes.length} notes
        </Button>
      )}
    </>
  );
}
