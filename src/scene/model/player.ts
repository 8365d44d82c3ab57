import type { NumberName } from './trials';

/** A slider for one of the scene's numbers. Its range and step are in the scene's units. */
export interface Control extends NumberName {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  /** Absent, it is a round number near a hundredth of the range. */
  readonly step?: number;
}

export const TOOL_NAMES = [
  'knife',
  'move',
  'box',
  'ball',
  'polygon',
  'draw',
  'track',
  'pin',
  'weld',
  'slider',
  'rod',
  'rope',
  'spring',
  'push',
  'attraction',
  'fluid',
  'emitter',
  'sensor',
  'velocity',
  'ruler',
  'why',
] as const;

export type ToolName = (typeof TOOL_NAMES)[number];

export const PANEL_NAMES = [
  'bits',
  'matrix',
  'body',
  'rules',
  'code',
  'contacts',
  'plots',
] as const;

/** What a visitor gets in the player, besides the sliders. What is absent is as in `PLAYER_DEFAULTS`. */
export interface Player {
  readonly tools?: readonly ToolName[];
  readonly panels?: readonly (typeof PANEL_NAMES)[number][];
}

/** A visitor can drag bodies, and nothing more. */
export const PLAYER_DEFAULTS: Required<Player> = { tools: ['move'], panels: [] };
