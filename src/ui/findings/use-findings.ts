import { useDeferredValue, useMemo } from 'react';
import { useStore } from 'zustand';
import type { Finding } from '../../filters/lint';
import { lintScene } from '../../scene/diagnosis/lint';
import type { Settings } from '../../scene/model/types';
import { sceneStore } from '../../editor/state';

interface Linted {
  readonly findings: readonly Finding[];
  /** Those that were linted, which may lag a moment behind an edit. */
  readonly settings: Settings;
}

/** The findings for the filters in force at the timeline's cursor. */
export function useFindings(): Linted {
  const scene = useDeferredValue(useStore(sceneStore, (state) => state.scene));
  const settings = useDeferredValue(useStore(sceneStore, (state) => state.settings));
  return useMemo(() => {
    const { categories, filters, expectations } = settings;
    return { findings: lintScene({ ...scene, categories, filters, expectations }), settings };
  }, [scene, settings]);
}
