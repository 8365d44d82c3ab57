import { uiStore, type SidePanelName, type ToolName } from '../../canvas/state/canvas-state';
import { openSample } from '../../editor/actions/open';
import type { Editor } from '../../editor/editor';
import type { Example } from '../../scene/examples/catalogue';

const SET_UPS: Record<Example['activity'], { tool: ToolName; sidePanel: SidePanelName }> = {
  filtering: { tool: 'move', sidePanel: 'bits' },
  asking: { tool: 'why', sidePanel: 'bits' },
  cutting: { tool: 'knife', sidePanel: 'bits' },
  measuring: { tool: 'move', sidePanel: 'body' },
};

/** Opens it running, with the tool and the panel that its note calls for. */
export async function openExample(editor: Editor, example: Example): Promise<void> {
  const { scene, whole, activity } = example;
  await openSample(editor, whole?.() ?? scene, { playing: true });
  uiStore.setState(SET_UPS[activity]);
}
