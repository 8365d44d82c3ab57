import { type ReactNode, useState } from 'react';
import type { FilterMerge } from '../../code/merge';
import type { Origin } from '../../code/types';
import { formatBits } from '../../filters/notation';
import { sameBits } from '../../filters/rule';
import type { Category } from '../../filters/types';
import { LIMITS } from '../../scene/model/limits';
import { Button } from '../kit/Button';
import { Swatch } from '../kit/Swatch';
import styles from './PastePreview.module.css';
import { placeText } from './place-text';

const FIRST_PLACES = 3;

/** Without `filter` if there is no merge to show. */
type Found = Pick<FilterMerge, 'pasted'> & Partial<FilterMerge>;

function mergeWords({ filter, replaces }: Found): string {
  if (!filter) return '';
  if (!replaces) return 'new';
  return `${sameBits(filter, replaces) ? 'same as' : 'replaces'} ${replaces.name}`;
}

function Places({ origins }: { readonly origins: readonly Origin[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const places = [...new Set(origins.map(placeText))];
  return (
    <>
      {(showsAll ? places : places.slice(0, FIRST_PLACES)).join(', ')}{' '}
      {places.length > FIRST_PLACES && (
        <Button small variant="ghost" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Fewer' : `${places.length - FIRST_PLACES} more`}
        </Button>
      )}
    </>
  );
}

interface FoundFiltersProps {
  readonly found: readonly Found[];
  readonly categories: readonly Category[];
}

/** Each filter's bits in the game's names, and where the game makes it. */
export function FoundFilters({ found, categories }: FoundFiltersProps): ReactNode {
  return (
    <ul aria-label="Filters found" className={styles.filters}>
      {found.slice(0, LIMITS.filters + 1).map((one) => {
        const { name, category, mask, group, origins } = one.pasted;
        return (
          <li key={name}>
            <div className={styles.heading}>
              {one.filter && <Swatch color={one.filter.color} />}
              <strong>{name}</strong>
              <span className={styles.muted}>{mergeWords(one)}</span>
            </div>
            <dl className={styles.bits}>
              <dt>is</dt>
              <dd>{formatBits(category, 'names', categories)}</dd>
              <dt>hits</dt>
              <dd>{formatBits(mask, 'names', categories)}</dd>
              {group !== 0 && (
                <>
                  <dt>group</dt>
                  <dd>{group}</dd>
                </>
              )}
              <dt>from</dt>
              <dd>
                <Places origins={origins} />
              </dd>
            </dl>
          </li>
        );
      })}
    </ul>
  );
}
