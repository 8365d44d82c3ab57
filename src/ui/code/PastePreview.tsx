import type { ReactNode } from 'react';
import { sameBits, type FilterMerge, type Merge } from '../../code/merge';
import type { Reading } from '../../code/read/read';
import { lintFilters } from '../../filters/lint';
import { formatBits } from '../../filters/notation';
import { counted, wordList } from '../../filters/wording';
import { DEFAULT_FILTER } from '../../scene/model/defaults';
import { Swatch } from '../kit/Swatch';
import styles from './PastePreview.module.css';
import { ReadingChoices } from './ReadingChoices';
import { ReadingWarnings } from './ReadingWarnings';

/** Few enough that the reader's own first warning shows beside them. */
const MOST_MISTAKES = 2;

function mergeWords({ filter, replaces }: FilterMerge): string {
  if (!replaces) return 'new';
  if (sameBits(filter, replaces)) return `same as ${replaces.name}`;
  return `replaces ${replaces.name}`;
}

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

/** Only the commonest bug is shown this early. The rest may come of pasting half a game. */
function oneSidedMasks({ categories, filters, engine }: Reading): string[] {
  // The reader has findings of its own for Godot, whose rule is another.
  if (engine === 'godot') return [];
  const coloured = filters.map((filter) => ({ ...DEFAULT_FILTER, ...filter }));
  return lintFilters({ categories, filters: coloured, expectations: [] })
    .filter(({ rule }) => rule === 'one-sided-mask')
    .slice(0, MOST_MISTAKES)
    .map(({ text }) => text);
}

interface PastePreviewProps {
  readonly reading: Reading;
  /** Absent if the scene has no room for it. */
  readonly merge?: Merge;
  readonly onShowLine: (line: number) => void;
}

/** What was found in the text, and how it would meet the scene's own names and bits. */
export function PastePreview({ reading, merge, onShowLine }: PastePreviewProps): ReactNode {
  const { categories, filters, warnings } = reading;
  const foundAny = categories.length + filters.length > 0;
  return (
    <>
      <p role="status" className={styles.summary}>
        {foundAny
          ? `Found ${counted(categories.length, 'category', 'categories')} and ${counted(filters.length, 'filter', 'filters')}.`
          : 'No categories or filters were found. Paste the constants together with the lines that use them.'}
      </p>
      {merge && foundAny && <p className={styles.muted}>{mergeSummary(merge)}</p>}
      <ReadingWarnings
        warnings={[...oneSidedMasks(reading), ...warnings]}
        onShowLine={onShowLine}
      />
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
      {filters.length > 0 && (
        <ul aria-label="Filters found" className={styles.filters}>
          {filters.map((filter) => {
            const merged = merge?.filters.find(({ pasted }) => pasted === filter);
            return (
              <li key={filter.name}>
                <div className={styles.heading}>
                  {merged && <Swatch color={merged.filter.color} />}
                  <strong>{filter.name}</strong>
                  {merged && <span className={styles.muted}>{mergeWords(merged)}</span>}
                </div>
                <dl className={styles.bits}>
                  <dt>is</dt>
                  <dd>{formatBits(filter.category, 'names', categories)}</dd>
                  <dt>hits</dt>
                  <dd>{formatBits(filter.mask, 'names', categories)}</dd>
                  {filter.group !== 0 && (
                    <>
                      <dt>group</dt>
                      <dd>{filter.group}</dd>
                    </>
                  )}
                </dl>
              </li>
            );
          })}
        </ul>
      )}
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
