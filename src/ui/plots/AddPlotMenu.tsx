import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { PLOT_LIMITS, type Quantity } from '../../scene/model/measures';
import { changePlots } from '../../editor/actions/measures';
import { attempt } from '../../browser/notices';
import { sceneStore } from '../../editor/state';
import { uiStore } from '../../canvas/state/canvas-state';
import { Button, IconButton } from '../kit/Button';
import { Menu, MenuItem } from '../kit/Menu';
import { subjectName } from './lines';
import styles from './Plots.module.css';
import { FAMILIES } from './quantities';

interface AddPlotMenuProps {
  /** The button is the panel's main action, and has words. */
  readonly first?: boolean;
  readonly onAdded?: () => void;
}

function selectionName(ids: readonly string[]): string {
  if (ids.length === 0) return 'all bodies together';
  return ids.length === 1
    ? subjectName(ids[0]!, sceneStore.getState().scene)
    : `${ids.length} selected bodies`;
}

/** Adds a plot of the selected bodies, or of the whole scene if none is selected. */
export function AddPlotMenu({ first = false, onAdded }: AddPlotMenuProps): ReactNode {
  const bodies = useStore(uiStore, ({ selection }) => selection.bodies);
  const add = (quantities: readonly Quantity[]): void =>
    attempt(changePlots('add plot', (plots) => [...plots, { quantities, bodies }]).then(onAdded));
  const trigger = first ? (
    <Button variant="primary" icon={Plus}>
      Add a plot
    </Button>
  ) : (
    <IconButton small icon={Plus} label="Add a plot" />
  );
  const tooMany = bodies.length > PLOT_LIMITS.bodies;
  return (
    <Menu label="What to plot" side="top" trigger={trigger}>
      <p role="presentation" className={styles.menuHeading}>
        {tooMany
          ? `Select at most ${PLOT_LIMITS.bodies} bodies, or none for all.`
          : `Of ${selectionName(bodies)}`}
      </p>
      {FAMILIES.map(({ label, quantities }) => (
        <MenuItem key={label} disabled={tooMany} onSelect={() => add(quantities)}>
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}
