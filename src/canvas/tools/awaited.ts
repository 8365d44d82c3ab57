import type { Tool } from '../types';

/** Stands in for a tool that is still being fetched, and then gives it the input that it missed. */
export function awaitedTool(): { readonly standIn: Tool; readonly arrive: (tool: Tool) => void } {
  const missed: ((tool: Tool) => unknown)[] = [];
  const standIn: Tool = {
    cursor: 'progress',
    down: (pointer) => missed.push((tool) => tool.down(pointer)),
    move: (pointer) => pointer.pressed && missed.push((tool) => tool.move(pointer)),
    up: (pointer) => missed.push((tool) => tool.up(pointer)),
    cancel() {
      missed.push((tool) => tool.cancel());
      return false;
    },
  };
  return {
    standIn,
    arrive(tool) {
      for (const input of missed) input(tool);
      // It becomes the tool, so that a press that is under way goes on.
      Object.defineProperties(standIn, Object.getOwnPropertyDescriptors(tool));
    },
  };
}
