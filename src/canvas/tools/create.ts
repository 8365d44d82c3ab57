import { attempt } from '../../browser/notices';
import { loadSchema } from '../../scene/schema/on-demand';
import { type ToolName, uiStore } from '../state/canvas-state';
import type { Tool } from '../types';
import { awaitedTool } from './awaited';
import { createKnifeTool } from './knife/tool';
import type { TOOLS } from './registry';

// The first picture needs only the knife, so the other tools are fetched later.

let fetched: typeof TOOLS | undefined;

async function fetchTools(): Promise<typeof TOOLS> {
  return (fetched = (await import('./registry')).TOOLS);
}

/** So that they, and the schema that checks their edits, are there in time. A failure is reported only then. */
export function fetchToolsOnInput(signal: AbortSignal): void {
  for (const type of ['pointermove', 'pointerdown', 'keydown']) {
    addEventListener(type, () => void Promise.allSettled([fetchTools(), loadSchema()]), {
      once: true,
      signal,
    });
  }
}

/** `onArrival` is called if the tool had to be waited for. */
export function createTool(name: ToolName, onArrival: () => void): Tool {
  if (name === 'knife') return createKnifeTool();
  const grabs = name === 'move' && uiStore.getState().visitor;
  if (fetched && !grabs) return fetched[name]();
  const tool = grabs
    ? import('./move/grab').then(({ createGrabTool }) => createGrabTool())
    : fetchTools().then((tools) => tools[name]());
  const { standIn, arrive } = awaitedTool();
  attempt(tool.then(arrive).then(onArrival));
  return standIn;
}
