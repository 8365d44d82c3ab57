import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { filterOrDefault } from '../../canvas/painting/ink';
import { uiStore } from '../../canvas/state/canvas-state';
import { Select } from '../kit/Select';
import { Swatch } from '../kit/Swatch';
import { useWork } from '../page-context';
import styles from './EditorOptions.module.css';

export function FilterChoice(): ReactNode {
  const filters = useWork((state) => state.settings.filters);
  const wanted = useStore(uiStore, (state) => state.currentFilter);
  const current = filterOrDefault(filters, wanted);
  return (
    <div className={styles.filter} data-tooltip="The filter that new things take">
      <Swatch color={current.color} />
      <Select
        hideLabel
        label="Filter for new things"
        options={filters.map(({ name }) => ({ value: name, label: name }))}
        value={current.name}
        onChange={(currentFilter) => uiStore.setState({ currentFilter })}
      />
    </div>
  );
}
