import { useEffect } from 'react';
import { uiStore } from '../../canvas/state/canvas-state';

/** Marks the bodies and log rows of a filter, or of two, for as long as it is given any. */
export function usePointing(a: string | undefined, b = a): void {
  useEffect(() => {
    if (a === undefined || b === undefined) return undefined;
    const highlight = { ids: [], filters: [a, b] };
    uiStore.setState({ highlight });
    return () => {
      if (uiStore.getState().highlight === highlight) uiStore.setState({ highlight: null });
    };
  }, [a, b]);
}
