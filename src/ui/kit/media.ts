import { useSyncExternalStore } from 'react';

export function mediaHook(query: string): () => boolean {
  const media = matchMedia(query);
  const subscribe = (listener: () => void): (() => void) => {
    media.addEventListener('change', listener);
    return () => media.removeEventListener('change', listener);
  };
  return function useMedia() {
    return useSyncExternalStore(subscribe, () => media.matches);
  };
}

/** Whether the panels are in a sheet: on a phone either way up, or an upright tablet. */
export const usePhoneLayout = mediaHook('(max-width: 859px), (max-height: 499px)');

/** Whether the main pointer is a finger. */
export const useCoarsePointer = mediaHook('(pointer: coarse)');

/** Whether the top bar has an empty middle. */
export const useWideLayout = mediaHook('(min-width: 1200px) and (min-height: 500px)');
