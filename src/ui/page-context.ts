import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { Saves } from '../browser/saves/saves';
import type { Editor } from '../editor/editor';
import type { LiveState, WorkState } from '../editor/state';

/** What `app/` hands to the page. */
export const PageContext = createContext<{ readonly editor: Editor; readonly saves: Saves }>(null!);

export function useEditor(): Editor {
  return use(PageContext).editor;
}

export function useSaves(): Saves {
  return use(PageContext).saves;
}

export function useWork<T>(select: (work: WorkState) => T): T {
  return useStore(useEditor().work, select);
}

/** It is asked with every frame, so select something that seldom changes. */
export function useLive<T>(select: (live: LiveState) => T): T {
  return useStore(useEditor().live, select);
}
