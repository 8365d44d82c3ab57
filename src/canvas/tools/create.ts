import { attempt } from '../../browser/notices';
import type { ToolName } from '../state/canvas-state';
import type { Tool } from '../types';
import { awaitedTool } from './awaited';
import { createKnifeTool } from './knife/tool';
import type { TOOLS } from './registry';

// The first picture needs only the knife, so the other tools are fetched later.

let fetched: typeof TOOLS | undefined;

async function fetchTools(): Promise<typeof TOOLS> {
  return (fetched = (await import('./registry')).TOOLS);
}

/** So that they are there by the time that one is picked. A failure is reported only then. */
export function fetchToolsOnInput(signal: AbortSignal): void {
  for (const type of ['pointermove', 'pointerdown', 'keydown']) {
    addEventListener(type, () => void fetchTools().catch(() => undefined), { once: true, signal });
  }
}

/** `onArrival` is called if the tool had to be waited for. */
export function createTool(name: ToolName, onArrival: () => void): Tool {
  if (name === 'knife') return createKnifeTool();
  if (fetched) return fetched[name]();
  const { standIn, arrive } = awaitedTool();
  attempt(
    fetchTools()
      .then((tools) => arrive(tools[name]()))
      .then(onArrival),
  );
  return standIn;
}
