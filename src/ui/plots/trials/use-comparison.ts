import { useMemo } from 'react';
import { useWork } from '../../page-context';
import { compareRuns, type Comparison } from './comparison';

/** Null unless it is `wanted`, which spares a scene with no kept runs the work. */
export function useComparison(wanted: boolean): Comparison | null {
  const scene = useWork((state) => state.scene);
  const start = useWork((state) => state.start);
  const run = useWork((state) => (wanted ? state.run : null));
  return useMemo(() => run && compareRuns(scene, start, run), [scene, start, run]);
}
