import { createStore } from 'zustand/vanilla';
import type { Editor } from '../../editor/editor';
import type { Pair, Query } from './query';

/** How the user has set up the panel. It outlives the panel, which unmounts with its tab. */
export interface LogView extends Omit<Query, 'bodies' | 'search'> {
  readonly text: string;
  readonly selectedOnly: boolean;
}

export const SEARCH_HELP =
  'Finds labels and ids. "ball" "floor" in quotes is exactly that pair, and filter:name finds a filter.';

const UNFILTERED = { phases: [], text: '', pair: null, filter: null, selectedOnly: false };

export const logViewStore = createStore<LogView>(() => ({
  ...UNFILTERED,
  fold: false,
  passes: false,
  cleared: null,
}));

export function viewIsFiltered({ phases, text, pair, filter, selectedOnly }: LogView): boolean {
  return (
    phases.length > 0 || text.trim() !== '' || pair !== null || filter !== null || selectedOnly
  );
}

/** The pair takes the place of every other choice of bodies. Null shows all pairs again. */
export function showPair(pair: Pair | null): void {
  logViewStore.setState(({ phases }) => ({ ...UNFILTERED, phases, pair }));
}

export function showEverything(): void {
  logViewStore.setState(UNFILTERED);
}

export function showPasses(editor: Editor, passes: boolean): void {
  logViewStore.setState({ passes });
  editor.watchPasses(passes);
}

/** Hides the rows so far. The log itself keeps them. */
export function clearLog(editor: Editor): void {
  const position = editor.log.getState().log.total;
  logViewStore.setState({ cleared: { position, step: editor.live.getState().view.step } });
}

export function followLog(editor: Editor): void {
  // Going back to before a Clear takes it back.
  editor.live.subscribe(({ view }) => {
    const { cleared } = logViewStore.getState();
    if (
      cleared &&
      (view.step < cleared.step || editor.log.getState().log.total < cleared.position)
    ) {
      logViewStore.setState({ cleared: null });
    }
  });

  // What was asked of one scene, or of a filter that has gone, would only hide rows for no reason.
  editor.work.subscribe(({ workId, settings }, before) => {
    const { filter } = logViewStore.getState();
    if (workId !== before.workId) {
      logViewStore.setState({ ...UNFILTERED, cleared: null });
    } else if (filter !== null && !settings.filters.some(({ name }) => name === filter)) {
      logViewStore.setState({ filter: null });
    }
  });
}
