import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Saves } from '../browser/saves/saves';
import { uiStore } from '../canvas/state/canvas-state';
import type { Editor } from '../editor/editor';
import type { LiveState, WorkState } from '../editor/state';

/** What `app/` hands to the page. The player has no saves. */
export const PageContext = createContext<{ readonly editor: Editor; readonly saves?: Saves }>(
  null!,
);

export function useEditor(): Editor {
  return use(PageContext).editor;
}

export function useSaves(): Saves {
  return use(PageContext).saves!;
}

/** Whether the page is the player, where panels offer nothing that is the author's to change. */
export function useIsVisitor(): boolean {
  return useStore(uiStore, (state) => state.visitor);
}

export function useWork<T>(select: (work: WorkState) => T): T {
  return useStore(useEditor().work, select);
}

/** Whether the work is a game's tape, which is played and cannot be changed. */
export function useIsRecording(): boolean {
  return useWork(({ tape }) => tape !== undefined);
}

/** Whether it is a tape with no running game behind it, so that not even its filters can change. */
export function useIsFixed(): boolean {
  return useWork(({ tape, game }) => tape !== undefined && !game);
}

/** It is asked with every frame, so select something that seldom changes. */
export function useLive<T>(select: (live: LiveState) => T): T {
  return useStore(useEditor().live, select);
}
