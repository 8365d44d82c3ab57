import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { uiStore } from '../../canvas/state/canvas-state';
import { changeSetting } from '../../editor/actions/settings';
import { PLOT_LIMITS, type Plot } from '../../scene/model/measures';
import type { Scene } from '../../scene/model/types';
import { countText } from '../../scene/schema/wording';
import type { View } from '../../scene/view/view';
import { Button, IconButton } from '../kit/Button';
import { Menu, MenuItem, MenuSeparator } from '../kit/Menu';
import { useEditor, useLive, useWork } from '../page-context';
import { subjectName } from './names';
import styles from './Plots.module.css';
import { FAMILIES, FORCES, PRESSURE } from './quantities';
import { likelyForces, nearJoints } from './suggestions';

interface AddPlotMenuProps {
  /** The button is the panel's main action, and has words. */
  readonly first?: boolean;
  readonly onAdded?: () => void;
}

/** The others are in the plot's Lines. */
const MOST_JOINTS = 3;

function selectionName(ids: readonly string[], scene: Scene, view: View): string {
  if (ids.length === 0) return 'all bodies together';
  if (ids.length > 1) return `${countText(ids.length)} selected bodies`;
  return subjectName(ids[0]!, scene, view);
}

/** Adds a plot of what is selected, or of the whole scene if nothing is. */
export function AddPlotMenu({ first = false, onAdded }: AddPlotMenuProps): ReactNode {
  const editor = useEditor();
  const selection = useStore(uiStore, (state) => state.selection);
  const { bodies } = selection;
  const scene = useWork((state) => state.scene);
  const name = useLive(({ view }) => selectionName(bodies, scene, view));
  const add = (plot: Plot): void =>
    attempt(changeSetting(editor, 'add plot', 'plots', (plots) => [...plots, plot]).then(onAdded));
  const addFamily = (family: (typeof FAMILIES)[number]): void =>
    add({
      quantities: family === FORCES ? likelyForces(scene, bodies) : family.quantities,
      bodies,
    });
  const joints = nearJoints(scene, selection).slice(0, MOST_JOINTS);
  const tensions = joints.map((id) => (
    <MenuItem key={id} onSelect={() => add({ quantities: ['tension'], bodies: [], joints: [id] })}>
      Tension in {id}
    </MenuItem>
  ));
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
      {FAMILIES.filter((family) => family !== PRESSURE || bodies.length > 0).map((family) => (
        <MenuItem key={family.label} disabled={tooMany} onSelect={() => addFamily(family)}>
          {family.label}
        </MenuItem>
      ))}
      {tensions.length > 0 && <MenuSeparator />}
      {tensions}
    </Menu>
  );
}
