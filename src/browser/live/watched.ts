import { createStore } from 'zustand/vanilla';
import type { GameLink } from '../../editor/live/link';

export interface Watched {
  readonly link: GameLink;
  /** `"null"` for a local file or a sandboxed frame. */
  readonly origin: string;
}

/** The game that this window is paired with, if one has answered. */
export const watchedStore = createStore<{ readonly watched?: Watched }>(() => ({}));
