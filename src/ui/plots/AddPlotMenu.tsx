import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { uiStore } from '../../canvas/state/canvas-state';
import { changeSetting } from '../../editor/actions/settings';
import { PLOT_LIMITS, type Quantity } from '../../scene/model/measures';
import type { Scene } from '../../scene/model/types';
import type { View } from '../../scene/view/view';
import { Button, IconButton } from '../kit/Button';
import { Menu, MenuItem } from '../kit/Menu';
import { useEditor, useLive, useWork } from '../page-context';
import { subjectName } from './names';
import styles from './Plots.module.css';
import { FAMILIES } from './quantities';

interface AddPlotMenuProps {
  /** The button is the panel's main action, and has words. */
  readonly first?: boolean;
  readonly onAdded?: () => void;
}

function selectionName(ids: readonly string[], scene: Scene, view: View): string {
  if (ids.length === 0) return 'all bodies together';
  if (ids.length > 1) return `${ids.length} selected bodies`;
  return subjectName(ids[0]!, scene, view);
}

/** Adds a plot of the selected bodies, or of the whole scene if none is selected. */
export function AddPlotMenu({ first = false, onAdded }: AddPlotMenuProps): ReactNode {
  const editor = useEditor();
  const bodies = useStore(uiStore, ({ selection }) => selection.bodies);
  const scene = useWork((state) => state.scene);
  const name = useLive(({ view }) => selectionName(bodies, scene, view));
  const add = (quantities: readonly Quantity[]): void =>
    attempt(
      changeSetting(editor, 'add plot', 'plots', (plots) => [
        ...plots,
        { quantities, bodies },
      ]).then(onAdded),
    );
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
        {tooMany ? `Select at most ${PLOT_LIMITS.bodies} bodies, or none for all.` : `Of ${name}`}
      </p>
      {FAMILIES.map(({ label, quantities }) => (
        <MenuItem key={label} disabled={tooMany} onSelect={() => add(quantities)}>
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}
