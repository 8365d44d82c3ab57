import type { Example } from '../../scene/examples/catalogue';
import { uiStore, type SidePanelName, type ToolName } from '../../canvas/state/canvas-state';
import { openScene } from '../../editor/actions/open';

const SET_UPS: Record<Example['activity'], { tool: ToolName; sidePanel: SidePanelName }> = {
  filtering: { tool: 'move', sidePanel: 'bits' },
  asking: { tool: 'why', sidePanel: 'bits' },
  cutting: { tool: 'knife', sidePanel: 'bits' },
  measuring: { tool: 'move', sidePanel: 'body' },
};

/** Opens it running, with the tool and the panel that its note calls for. */
export async function openExample({ scene, activity }: Example): Promise<void> {
  await openScene(scene, { playing: true });
  uiStore.setState(SET_UPS[activity]);
}
