import {
  CircleDot,
  Crosshair,
  Grid3x3,
  type LucideIcon,
  Move,
  MoveUpRight,
  Ruler,
  Spline,
  SquareCode,
  Video,
  X,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { rulerReading } from '../../canvas/layers/ruler';
import { uiStore } from '../../canvas/state/canvas-state';
import { switchUnits } from '../../canvas/state/units';
import { changeSetting, removeRuler } from '../../editor/actions/settings';
import type { Editor } from '../../editor/editor';
import { OVERLAY_SWITCHES, type OverlaySwitch } from '../../scene/model/measures';
import { MATTER } from '../../scene/model/unit-systems';
import { LateItems, MenuItem, MenuSeparator } from '../kit/Menu';
import { useEditor, useWork } from '../page-context';
import { useUnits } from '../use-units';
import { follow } from './follow';

const SWITCHES: Record<OverlaySwitch, { readonly label: string; readonly icon: LucideIcon }> = {
  velocity: { label: 'Velocity arrows', icon: MoveUpRight },
  trails: { label: 'Trails', icon: Spline },
  centres: { label: 'Centres of mass', icon: Crosshair },
  contacts: { label: 'Contact points and normals', icon: CircleDot },
  grid: { label: 'Metre grid', icon: Grid3x3 },
};

function toggle(editor: Editor, name: OverlaySwitch): void {
  attempt(
    changeSetting(editor, 'overlay', 'overlays', (overlays) => ({
      ...overlays,
      [name]: !overlays[name],
    })),
  );
}

/** Off, it is absent, as in the scenes of earlier releases. */
function toggleForces(editor: Editor): void {
  attempt(
    changeSetting(editor, 'overlay', 'overlays', ({ forces, ...rest }) =>
      forces ? rest : { ...rest, forces: true },
    ),
  );
}

export function OverlayItems(): ReactNode {
  const editor = useEditor();
  const overlays = useWork(({ settings }) => settings.overlays);
  const [selected] = useStore(uiStore, ({ selection }) => selection.bodies);
  const inMatter = useUnits() === MATTER;
  return (
    <LateItems>
      {OVERLAY_SWITCHES.map((name) => (
        <MenuItem
          key={name}
          icon={SWITCHES[name].icon}
          checked={overlays[name]}
          onSelect={() => toggle(editor, name)}
        >
          {name === 'grid' && inMatter ? 'Pixel grid' : SWITCHES[name].label}
        </MenuItem>
      ))}
      <MenuItem
        icon={Move}
        checked={overlays.forces ?? false}
        onSelect={() => toggleForces(editor)}
      >
        Free-body diagram
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={Video} disabled={!selected} onSelect={() => follow(editor, selected)}>
        Follow the selected body
      </MenuItem>
      <MenuItem icon={Ruler} shortcut="M" onSelect={() => uiStore.setState({ tool: 'ruler' })}>
        Measure a distance
      </MenuItem>
      {overlays.ruler && (
        <MenuItem icon={X} onSelect={() => attempt(removeRuler(editor))}>
          Remove the ruler ({rulerReading(overlays.ruler)})
        </MenuItem>
      )}
      <MenuSeparator />
      <MenuItem icon={SquareCode} checked={inMatter} onSelect={switchUnits}>
        Matter.js units
      </MenuItem>
    </LateItems>
  );
}
