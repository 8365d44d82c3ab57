import { createStore } from 'zustand/vanilla';

/** The last part of something that a tool is still making, and that the scene does not have yet. */
interface Unfinished {
  /** Completes "Undo …". */
  readonly label: string;
  readonly takeBack: () => void;
}

/** While there is one, Undo and Delete take it back, and leave the scene alone. */
export const unfinishedStore = createStore<{ readonly last: Unfinished | null }>(() => ({
  last: null,
}));

/** Says if there was anything to take back. */
export function takeBackUnfinished(): boolean {
  const { last } = unfinishedStore.getState();
  last?.takeBack();
  return last !== null;
}
