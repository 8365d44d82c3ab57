import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { writeFilterChange } from '../../code/write/filter-change';
import type { GameLink } from '../../editor/live/link';
import { gameFilterKey } from '../../scene/tape/filters';
import { CodeView } from '../code/CodeView';
import { Button } from '../kit/Button';
import { useWork } from '../page-context';
import styles from './Live.module.css';
import { SpellingChoice, spellingStore } from './SpellingChoice';

/** Each change to the game's filters, as code to keep. */
export function Changes({ link }: { readonly link: GameLink }): ReactNode {
  const { changes, phase } = useStore(link.state);
  const { spelling } = useStore(spellingStore);
  const categories = useWork(({ scene }) => scene.categories);
  if (changes.length === 0)
    return (
      <p>
        Toggle a bit, or use Why?, and the running game changes. Each change is listed here, as code
        to keep.
      </p>
    );
  return (
    <div className={styles.page}>
      <p className={styles.muted}>
        A game forgets these when it reloads. To keep one, put it in your code.
      </p>
      <SpellingChoice />
      {changes.map((change) => (
        <CodeView
          key={gameFilterKey(change.filter)}
          fitted
          code={writeFilterChange(change.filter, change.bits, categories, spelling)}
          language="javascript"
          label={`Code for ${change.filter.name}`}
          actions={
            <>
              <h3>{change.filter.name}</h3>
              {phase !== 'ended' && (
                <Button
                  icon={Undo2}
                  aria-label={`Take back ${change.filter.name}`}
                  onClick={({ currentTarget }) => {
                    // The button is about to go, and the focus must not go with it.
                    currentTarget.closest<HTMLElement>('[popover]')?.focus();
                    attempt(link.takeBack(change));
                  }}
                >
                  Take back
                </Button>
              )}
            </>
          }
        />
      ))}
    </div>
  );
}
