import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { frameStore, sceneStore } from '../../editor/state';
import { uiStore } from '../../canvas/state/canvas-state';
import { MAIN_TOOLS, TOOLS } from './tools';

/** One line on what to do next. */
export function ToolHint(): ReactNode {
  const tool = useStore(uiStore, (state) => state.tool);
  const playing = useStore(sceneStore, (state) => state.playing);
  const loaded = useStore(sceneStore, (state) => state.workId !== '');
  const empty = useStore(frameStore, ({ view }) => view.bodies.length + view.emitters.length === 0);
  if (loaded && empty && MAIN_TOOLS.includes(tool)) return 'Pick Box, Ball or Draw to add a body';
  return (!playing && TOOLS[tool].pausedHint) || TOOLS[tool].hint;
}
