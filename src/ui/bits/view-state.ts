import { createStore } from 'zustand/vanilla';
import { showPanel, uiStore } from '../../canvas/state/canvas-state';
import type { Notation } from '../../filters/notation';
import type { MaskRow, Row } from './rows';

export type BitsDialog =
  | { readonly kind: 'new-filter' | 'new-category' | 'details' | 'findings' }
  | { readonly kind: 'category' | 'delete-category'; readonly bit: number }
  | { readonly kind: 'combine' | 'delete-filter'; readonly filter: string };

interface BitsView {
  readonly notation: Notation;
  /** The details are this row's, and not the current filter's. */
  readonly chosenMask: MaskRow | null;
  /** Another panel has sent the user to the chosen row, which takes the focus once it is there. */
  readonly summoned: boolean;
  /** Whether the chosen filter's values are unfolded. Null until the user has said. */
  readonly valuesOpen: boolean | null;
  readonly dialog: BitsDialog | null;
}

/** Outlives the panel, which unmounts while its tab is hidden. */
export const bitsViewStore = createStore<BitsView>(() => ({
  notation: 'hex',
  chosenMask: null,
  summoned: false,
  valuesOpen: null,
  dialog: null,
}));

export function openDialog(dialog: BitsDialog): void {
  bitsViewStore.setState({ dialog });
}

export function closeDialog(): void {
  bitsViewStore.setState({ dialog: null });
}

export function showValues(valuesOpen = true): void {
  bitsViewStore.setState({ valuesOpen });
}

export function chooseFilter(currentFilter: string): void {
  uiStore.setState({ currentFilter });
  bitsViewStore.setState({ chosenMask: null });
}

export function goToRow(chosenMask: MaskRow): void {
  bitsViewStore.setState({ chosenMask, summoned: true });
  showPanel('bits');
}

export function chooseRow(row: Row): void {
  if ('filter' in row) chooseFilter(row.filter);
  else bitsViewStore.setState({ chosenMask: row });
}
