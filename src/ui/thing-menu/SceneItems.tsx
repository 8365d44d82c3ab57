import { BoxSelect, Globe, Maximize, PanelBottom, VideoOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { zoomToFit } from '../../canvas/camera/camera';
import { showPanel } from '../../canvas/state/canvas-state';
import { isGround } from '../../canvas/state/ground';
import { selectAll } from '../../canvas/state/selection';
import { MenuItem } from '../kit/Menu';
import { follow } from '../overlays/follow';
import { useEditor, useWork } from '../page-context';
import { addGround } from '../shell/add-ground';
import { keysText } from '../shell/keys';

/** For a press on nothing. */
export function SceneItems(): ReactNode {
  const editor = useEditor();
  const { bodies, overlays } = useWork(({ scene }) => scene);
  return (
    <>
      <MenuItem icon={Globe} onSelect={() => showPanel('body')}>
        World settings
      </MenuItem>
      <MenuItem icon={BoxSelect} shortcut={keysText('Mod+A')} onSelect={() => selectAll(editor)}>
        Select all
      </MenuItem>
      <MenuItem icon={Maximize} shortcut="0" onSelect={() => zoomToFit(editor)}>
        Zoom to fit
      </MenuItem>
      {overlays.follow !== undefined && (
        <MenuItem icon={VideoOff} onSelect={() => follow(editor)}>
          Stop following
        </MenuItem>
      )}
      {!bodies.some(isGround) && (
        <MenuItem icon={PanelBottom} onSelect={() => attempt(addGround(editor))}>
          Add a ground
        </MenuItem>
      )}
    </>
  );
}
