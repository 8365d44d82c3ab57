import { type ReactNode, useMemo } from 'react';
import type { Merge } from '../../code/merge';
import type { Reading } from '../../code/read/read';
import { fixBetween } from '../../filters/change';
import { sameBits } from '../../filters/rule';
import { counted, wordList } from '../../filters/wording';
import { countText } from '../../scene/schema/wording';
import { Callout } from '../kit/Callout';
import { FlippedPairs } from '../findings/FlippedPairs';
import { useWork } from '../page-context';
import { FoundFilters } from './FoundFilters';
import styles from './PastePreview.module.css';
import { previewNotes } from './preview-notes';
import { ReadingChoices, isUnreadLanguage } from './ReadingChoices';
import { ReadingNotes } from './ReadingNotes';

/** The details are further down, and often out of sight. */
function mergeSummary({ filters, notes }: Merge): string {
  const added = filters.filter(({ replaces }) => !replaces).length;
  const replaced = filters.filter(
    ({ filter, replaces }) => replaces && !sameBits(filter, replaces),
  );
  const effects = [
    added > 0 && `adds ${counted(added, 'filter', 'filters')}`,
    replaced.length > 0 && `replaces ${counted(replaced.length, 'filter', 'filters')}`,
    notes.length > 0 && `moves or renames ${notes.length} of the scene's categories`,
  ].filter((effect) => effect !== false);
  return `Apply ${effects.length > 0 ? wordList(effects) : "keeps the scene's filters as they are"}.`;
}

function foundWords(reading: Reading, count: number): string {
  const { categories, filters } = reading;
  if (isUnreadLanguage(reading)) return 'This language is not read.';
  if (categories.length + filters.length === 0)
    return 'No categories or filters were found. Paste the constants together with the lines that use them.';
  const grouping =
    count < filters.length
      ? ` The code has ${countText(filters.length)}, and equal ones are grouped.`
      : '';
  return `Found ${counted(categories.length, 'category', 'categories')} and ${counted(count, 'filter', 'filters')}.${grouping}`;
}

/** The pairs of the scene's own filters that Apply would flip. */
function Flips({ merge }: { readonly merge: Merge }): ReactNode {
  const scene = useWork((state) => state.scene);
  const fix = useMemo(
    () => fixBetween(scene.filters, merge.settings.filters.slice(0, scene.filters.length)),
    [scene, merge],
  );
  return (
    <div className={styles.muted}>
      <p>
        {mergeSummary(merge)}{' '}
        {fix.others.length === 0
          ? "No pair of the scene's filters changes."
          : 'These pairs change:'}
      </p>
      <FlippedPairs proposal={{ fix, basis: scene }} />
    </div>
  );
}

interface PastePreviewProps {
  readonly reading: Reading;
  /** Absent if the scene has no room for it. */
  readonly merge?: Merge;
  /** Absent if the text is not on show. */
  readonly onShowLine?: (line: number) => void;
  /** Shown below the first line. */
  readonly children?: ReactNode;
}

/** What was found in the code, and how it would meet the scene's own names and bits. */
export function PastePreview({
  reading,
  merge,
  onShowLine,
  children,
}: PastePreviewProps): ReactNode {
  const { categories, filters, grouped } = reading;
  const notes = useMemo(() => previewNotes(reading), [reading]);
  const found = merge?.filters.length ? merge.filters : grouped.map((pasted) => ({ pasted }));
  return (
    <>
      <p role="status" className={styles.summary}>
        {foundWords(reading, found.length)}
      </p>
      <ReadingNotes notes={notes} onShowLine={onShowLine} />
      {children}
      {merge && categories.length + filters.length > 0 && <Flips merge={merge} />}
      {merge && merge.borrowed.length > 0 && (
        <Callout kind="warning">{merge.borrowed.join(' ')}</Callout>
      )}
      <ReadingChoices reading={reading} />
      {categories.length > 0 && (
        <ul aria-label="Categories found" className={styles.categories}>
          {categories.map(({ name, bit }) => (
            <li key={bit}>
              {name} <span className={styles.muted}>bit {bit}</span>
            </li>
          ))}
        </ul>
      )}
      {found.length > 0 && <FoundFilters found={found} categories={categories} />}
      {merge && merge.notes.length > 0 && (
        <div className={styles.notes}>
          <strong>If you apply it, the scene's own categories make way</strong>
          <ul>
            {merge.notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
          <p className={styles.muted}>
            The scene's other filters follow, and hit each other as before.
          </p>
        </div>
      )}
    </>
  );
}
