import { createStore } from 'zustand/vanilla';
import { recall, remember } from '../../browser/web-storage';
import { MATTER, METRIC, type UnitSystem } from '../../scene/model/unit-systems';

const STORAGE_KEY = 'bitslice-units';

/** The units of every number on screen. They belong to the reader, and not to the scene. */
export const unitsStore = createStore<UnitSystem>(() =>
  recall('localStorage', STORAGE_KEY) === MATTER.name ? MATTER : METRIC,
);

export function switchUnits(): void {
  const next = unitsStore.getState() === MATTER ? METRIC : MATTER;
  remember('localStorage', STORAGE_KEY, next.name);
  unitsStore.setState(next, true);
}
