import { useEffect, useState } from 'react';
import { onThemeChange } from '../../canvas/painting/palette';

/** Goes up when a chart must be made again: with the theme, and with a projector's larger text. */
export function usePaletteChanges(): number {
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    onThemeChange(() => setChanges((count) => count + 1), listening.signal);
    return () => listening.abort();
  }, []);
  return changes;
}
