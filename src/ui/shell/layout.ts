import { createStore } from 'zustand/vanilla';
import { uiStore } from '../../canvas/state/canvas-state';

interface Layout {
  /** CSS px. Null leaves a size to the style sheet, which follows the window. */
  readonly sideWidth: number | null;
  readonly bottomHeight: number | null;
  readonly sheetHeight: number | null;
  readonly sideOpen: boolean;
  readonly bottomOpen: boolean;
  readonly notesOpen: boolean;
  /** Asks the inspector, which may still be loading, to give its Notes field the focus. */
  readonly notesFieldWanted: boolean;
}

/** An upright phone on which the notes and the sheet together would leave next to no canvas. */
const cramped = matchMedia(
  '(max-height: 799px) and (max-width: 639px), (min-height: 500px) and (max-height: 799px) and (max-width: 859px)',
);

export const layoutStore = createStore<Layout>(() => ({
  sideWidth: null,
  bottomHeight: null,
  sheetHeight: null,
  sideOpen: true,
  bottomOpen: true,
  notesOpen: false,
  notesFieldWanted: false,
}));

// `showPanel` names its panel as the sheet in every layout, which unfolds it on a desktop too.
uiStore.subscribe(({ sheet, bottomPanel }, before) => {
  if (sheet === null || sheet === before.sheet) return;
  layoutStore.setState(sheet === bottomPanel ? { bottomOpen: true } : { sideOpen: true });
});

// Where there is room for one, whichever opens last has it.
uiStore.subscribe(({ sheet, why }, before) => {
  const risen = (sheet && !before.sheet) || (why && !before.why);
  if (risen && cramped.matches) layoutStore.setState({ notesOpen: false });
});

export function setNotesOpen(notesOpen: boolean): void {
  if (notesOpen && cramped.matches) uiStore.setState({ sheet: null, why: null });
  layoutStore.setState({ notesOpen });
}

export function foldPanel(open: 'sideOpen' | 'bottomOpen'): void {
  uiStore.setState({ sheet: null });
  layoutStore.setState({ [open]: false });
}
