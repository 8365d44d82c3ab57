import { useStore } from 'zustand';
import { unitsStore } from '../canvas/state/units';
import type { UnitSystem } from '../scene/model/unit-systems';

export function useUnits(): UnitSystem {
  return useStore(unitsStore);
}
