import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { uiStore } from '../../canvas/state/canvas-state';
import { useIsRecording, useLive, useWork } from '../page-context';
import { MAIN_TOOLS, TOOLS } from './tools';

/** One line on what to do next. */
export function ToolHint(): ReactNode {
  const tool = useStore(uiStore, (state) => state.tool);
  const playing = useWork((state) => state.playing);
  const loaded = useWork((state) => state.workId !== '');
  const empty = useLive(({ view }) => view.bodies.length + view.emitters.length === 0);
  if (useIsRecording()) return TOOLS[tool].tapeHint;
  if (loaded && empty && MAIN_TOOLS.includes(tool)) return 'Pick Box, Ball or Draw to add a body';
  return (!playing && TOOLS[tool].pausedHint) || TOOLS[tool].hint;
}
