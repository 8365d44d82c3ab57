import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { uiStore } from '../../canvas/state/canvas-state';
import { countText } from '../../scene/schema/wording';
import { Button } from '../kit/Button';
import { EmptyState } from '../kit/EmptyState';
import { useWork } from '../page-context';
import { LogList } from './LogList';
import styles from './LogPanel.module.css';
import { LogToolbar } from './LogToolbar';
import { useListing } from './use-listing';
import { logViewStore, SEARCH_HELP, showEverything, viewIsFiltered } from './view-state';

function NoRows(): ReactNode {
  const view = useStore(logViewStore);
  const playing = useWork((state) => state.playing);
  const nothingSelected = useStore(uiStore, ({ selection }) => selection.bodies.length === 0);
  if (viewIsFiltered(view)) {
    const title =
      view.selectedOnly && nothingSelected ? 'Select a body to see its contacts' : 'No rows match';
    return (
      <EmptyState
        title={title}
        action={
          <Button small onClick={showEverything}>
            Show all rows
          </Button>
        }
      >
        {view.text.trim() && SEARCH_HELP}
      </EmptyState>
    );
  }
  return (
    <EmptyState title={view.cleared ? 'No new contacts' : 'No contacts yet'}>
      {playing
        ? 'A row appears when two bodies touch.'
        : 'Press Play, and a row appears when two bodies touch.'}
    </EmptyState>
  );
}

export function LogPanel(): ReactNode {
  const listing = useListing();
  if (!listing) return null;
  return (
    <div className={styles.panel}>
      <LogToolbar counts={listing.counts} />
      <LogList rows={listing.rows} now={listing.step} empty={<NoRows />} />
      {listing.dropped > 0 && (
        <p className={styles.dropped}>
          The log is full. Oldest entries dropped: {countText(listing.dropped)}
        </p>
      )}
    </div>
  );
}
