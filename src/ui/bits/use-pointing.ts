import { useEffect } from 'react';
import { type Highlight, uiStore } from '../../canvas/state/canvas-state';

/** Returns a function that takes it away, unless another has taken its place. */
export function showHighlight(highlight: Highlight): () => void {
  uiStore.setState({ highlight });
  return () => {
    if (uiStore.getState().highlight === highlight) uiStore.setState({ highlight: null });
  };
}

/** Marks the bodies and log rows of a filter, or of two, for as long as it is given any. */
export function usePointing(a: string | undefined, b = a): void {
  useEffect(() => {
    if (a === undefined || b === undefined) return undefined;
    return showHighlight({ ids: [], filters: [a, b] });
  }, [a, b]);
}
