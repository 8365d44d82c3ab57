import { createStore, useStore } from 'zustand';
import { useWork } from '../page-context';
import type { Span } from './lines';

/** What the panel shows. It outlives the panel, which a phone closes for every change of a value. */
interface PlotsView {
  /** The place of the plot that is shown. */
  readonly chosen: number;
  readonly lastSeconds: number;
  readonly selected: Span | null;
  readonly showsKept: boolean;
  readonly showsTrials: boolean;
}

const FRESH: PlotsView = {
  chosen: 0,
  lastSeconds: 10,
  selected: null,
  showsKept: true,
  showsTrials: false,
};

const store = createStore(() => ({ workId: '', view: FRESH }));

function viewOf(state: ReturnType<typeof store.getState>, workId: string): PlotsView {
  return state.workId === workId ? state.view : FRESH;
}

/** Each scene begins with a fresh one. */
export function usePlotsView(): [PlotsView, (changes: Partial<PlotsView>) => void] {
  const workId = useWork((state) => state.workId);
  return [
    useStore(store, (state) => viewOf(state, workId)),
    (changes) =>
      store.setState((old) => ({ workId, view: { ...viewOf(old, workId), ...changes } })),
  ];
}
