import {
  Activity,
  Circle,
  CircleDot,
  createLucideIcon,
  MessageCircleQuestionMark,
  MousePointer2,
  MoveUpRight,
  Pencil,
  Pentagon,
  Radar,
  Ruler,
  Slice,
  SprayCan,
  Square,
  type LucideIcon,
} from 'lucide-react';
import type { ToolName } from '../../canvas/state/canvas-state';

const Rod = createLucideIcon('rod', [
  ['circle', { cx: '5', cy: '19', r: '2.5', key: 'a' }],
  ['circle', { cx: '19', cy: '5', r: '2.5', key: 'b' }],
  ['path', { d: 'M7 17 17 7', key: 'bar' }],
]);

interface ToolInfo {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly key: string;
  /** One line, true for a mouse and a finger alike. */
  readonly hint: string;
  readonly pausedHint?: string;
}

export const TOOLS: Readonly<Record<ToolName, ToolInfo>> = {
  knife: { label: 'Knife', icon: Slice, key: 'K', hint: 'Drag across bodies to slice them' },
  move: {
    label: 'Move',
    icon: MousePointer2,
    key: 'V',
    hint: 'Drag a body to throw it, or pause to arrange things',
    pausedHint: 'Drag to move or select. Handles turn and resize',
  },
  why: {
    label: 'Why?',
    icon: MessageCircleQuestionMark,
    key: 'W',
    hint: 'Pick two bodies to see why they collide, or do not',
  },
  box: { label: 'Box', icon: Square, key: 'B', hint: 'Drag from corner to corner' },
  ball: { label: 'Ball', icon: Circle, key: 'O', hint: 'Drag outwards from the centre' },
  polygon: { label: 'Polygon', icon: Pentagon, key: 'G', hint: 'Drag from the centre to a corner' },
  draw: {
    label: 'Draw',
    icon: Pencil,
    key: 'D',
    hint: 'Draw by hand, or place corners and end on the first',
  },
  pin: {
    label: 'Pin',
    icon: CircleDot,
    key: 'P',
    hint: 'Pin a body to the one behind it, or to the world',
  },
  rod: {
    label: 'Rod',
    icon: Rod,
    key: 'R',
    hint: 'Drag from a body to another, or to empty space',
  },
  spring: {
    label: 'Spring',
    icon: Activity,
    key: 'S',
    hint: 'Drag from a body to another, or to empty space',
  },
  emitter: {
    label: 'Emitter',
    icon: SprayCan,
    key: 'E',
    hint: 'Drag to place and aim, or start on a body to emit its copies',
  },
  sensor: {
    label: 'Sensor',
    icon: Radar,
    key: 'N',
    hint: 'Drag from a body to attach a sensor, or elsewhere for a zone',
  },
  velocity: {
    label: 'Velocity',
    icon: MoveUpRight,
    key: 'A',
    hint: 'Drag an arrow from a body to set its velocity',
  },
  ruler: {
    label: 'Ruler',
    icon: Ruler,
    key: 'M',
    hint: 'Drag to measure. Click to take the ruler away',
  },
};

export interface ToolGroup {
  readonly label: string;
  readonly tools: readonly ToolName[];
}

/** These always have a button of their own. */
export const MAIN_TOOLS: readonly ToolName[] = ['knife', 'move', 'why'];

/** On a phone, each of these is one button with a menu. */
export const TOOL_GROUPS: readonly ToolGroup[] = [
  { label: 'Shapes', tools: ['box', 'ball', 'polygon', 'draw'] },
  { label: 'Joints', tools: ['pin', 'rod', 'spring'] },
  { label: 'Extras', tools: ['emitter', 'sensor', 'velocity', 'ruler'] },
];
