import {
  CircleDot,
  Crosshair,
  Eraser,
  Grid3x3,
  Layers,
  type LucideIcon,
  MoveUpRight,
  Ruler,
  Spline,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { rulerReading } from '../../canvas/layers/ruler';
import { uiStore } from '../../canvas/state/canvas-state';
import { changeSetting, removeRuler } from '../../editor/actions/settings';
import type { Editor } from '../../editor/editor';
import { OVERLAY_SWITCHES, type OverlaySwitch } from '../../scene/model/measures';
import { IconButton } from '../kit/Button';
import { Menu, MenuItem, MenuSeparator } from '../kit/Menu';
import { useEditor, useWork } from '../page-context';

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

export function OverlaysMenu(): ReactNode {
  const editor = useEditor();
  const overlays = useWork(({ settings }) => settings.overlays);
  return (
    <Menu label="Overlays" align="end" trigger={<IconButton icon={Layers} label="Overlays" />}>
      {OVERLAY_SWITCHES.map((name) => (
        <MenuItem
          key={name}
          icon={SWITCHES[name].icon}
          checked={overlays[name]}
          onSelect={() => toggle(editor, name)}
        >
          {SWITCHES[name].label}
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuItem icon={Ruler} shortcut="M" onSelect={() => uiStore.setState({ tool: 'ruler' })}>
        Measure a distance
      </MenuItem>
      {overlays.ruler && (
        <MenuItem icon={Eraser} onSelect={() => attempt(removeRuler(editor))}>
          Remove the ruler ({rulerReading(overlays.ruler)})
        </MenuItem>
      )}
    </Menu>
  );
}
