import {
  Activity,
  ArrowBigRightDash,
  Circle,
  CircleDot,
  createLucideIcon,
  MessageCircleQuestionMark,
  MousePointer2,
  MoveUpRight,
  Orbit,
  Pencil,
  Pentagon,
  Radar,
  Ruler,
  Slice,
  Spline,
  SprayCan,
  Square,
  WavesHorizontal,
  type LucideIcon,
} from 'lucide-react';
import type { ToolName } from '../../canvas/state/canvas-state';

const Rod = createLucideIcon('rod', [
  ['circle', { cx: '5', cy: '19', r: '2.5', key: 'a' }],
  ['circle', { cx: '19', cy: '5', r: '2.5', key: 'b' }],
  ['path', { d: 'M7 17 17 7', key: 'bar' }],
]);

const Weld = createLucideIcon('weld', [
  ['rect', { x: '4', y: '4', width: '16', height: '16', rx: '1.5', key: 'plate' }],
  ['path', { d: 'm9 9 6 6m0-6-6 6', key: 'cross' }],
]);

const Slider = createLucideIcon('slider', [
  ['rect', { x: '7', y: '8', width: '10', height: '8', rx: '1.5', key: 'carriage' }],
  ['path', { d: 'M2 8v8m0-4h5m10 0h5m0-4v8', key: 'rail' }],
]);

const Rope = createLucideIcon('rope', [
  ['circle', { cx: '4', cy: '6', r: '2', key: 'a' }],
  ['circle', { cx: '20', cy: '6', r: '2', key: 'b' }],
  ['path', { d: 'M4 8c2 15 14 15 16 0', key: 'sag' }],
]);

const GROUPS = ['Shapes', 'Joints', 'Forces', 'Extras'] as const;

const ANGLE = 'Snap the angle';

interface ToolInfo {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly key: string;
  /** Without one, it always has a button of its own. */
  readonly group?: (typeof GROUPS)[number];
  /** The tool whose button it shares in the rail. */
  readonly behind?: ToolName;
  /** The controls that are shown while it is in hand. */
  readonly options: readonly (
    | 'knife'
    | 'filter'
    | 'sides'
    | 'hoop'
    | 'sensorShape'
    | 'fixed'
    | 'snap'
    | 'selection'
  )[];
  /** What Shift does, if anything. A finger gets a switch with this name. */
  readonly shift?: string;
  /** One line, true for a mouse and a finger alike. */
  readonly hint: string;
  readonly pausedHint?: string;
  /** Only a tool that has one can be used on a recording. */
  readonly tapeHint?: string;
}

export const TOOLS: Readonly<Record<ToolName, ToolInfo>> = {
  knife: {
    label: 'Knife',
    icon: Slice,
    key: 'K',
    options: ['knife'],
    shift: ANGLE,
    hint: 'Drag across bodies to slice them',
  },
  move: {
    label: 'Move',
    icon: MousePointer2,
    key: 'V',
    options: ['snap', 'selection'],
    shift: 'Select several, keep straight, or change a length',
    hint: 'Drag a body to throw it, or pause to arrange things',
    pausedHint: 'Drag to move or select. Handles turn and resize',
    tapeHint: 'Click a body to select it, for its values and plots',
  },
  why: {
    label: 'Why?',
    icon: MessageCircleQuestionMark,
    key: 'W',
    options: [],
    hint: 'Pick two bodies to see why they collide, or do not',
    tapeHint: 'Pick two bodies, or press Why? on a row of the log',
  },
  box: {
    label: 'Box',
    icon: Square,
    key: 'B',
    group: 'Shapes',
    options: ['filter', 'fixed', 'snap'],
    shift: 'Keep it square',
    hint: 'Drag from corner to corner',
  },
  ball: {
    label: 'Ball',
    icon: Circle,
    key: 'O',
    group: 'Shapes',
    options: ['filter', 'hoop', 'fixed', 'snap'],
    hint: 'Drag outwards from the centre',
  },
  polygon: {
    label: 'Polygon',
    icon: Pentagon,
    key: 'G',
    group: 'Shapes',
    options: ['filter', 'sides', 'fixed', 'snap'],
    hint: 'Drag from the centre to a corner',
  },
  draw: {
    label: 'Draw',
    icon: Pencil,
    key: 'D',
    group: 'Shapes',
    options: ['filter', 'fixed', 'snap'],
    shift: ANGLE,
    hint: 'Draw by hand, or place corners and end on the first',
  },
  track: {
    label: 'Track',
    icon: Spline,
    key: 'T',
    group: 'Shapes',
    behind: 'draw',
    options: ['filter', 'snap'],
    shift: ANGLE,
    hint: 'Draw a curve by hand, or place points and end on the last',
  },
  pin: {
    label: 'Pin',
    icon: CircleDot,
    key: 'P',
    group: 'Joints',
    options: ['snap'],
    hint: 'Pin a body to the one behind it, or to the world',
  },
  weld: {
    label: 'Weld',
    icon: Weld,
    key: 'J',
    group: 'Joints',
    behind: 'pin',
    options: ['snap'],
    hint: 'Fix a body to the one behind it, or drag to another',
  },
  slider: {
    label: 'Slider',
    icon: Slider,
    key: 'L',
    group: 'Joints',
    behind: 'pin',
    options: ['snap'],
    shift: ANGLE,
    hint: 'Drag from a body, as far as it should slide',
  },
  rod: {
    label: 'Rod',
    icon: Rod,
    key: 'R',
    group: 'Joints',
    options: ['snap'],
    shift: ANGLE,
    hint: 'Drag from a body to another, or to empty space',
  },
  rope: {
    label: 'Rope',
    icon: Rope,
    key: 'U',
    group: 'Joints',
    behind: 'rod',
    options: ['snap'],
    shift: ANGLE,
    hint: 'Drag from a body. Or pick a body, each pulley, then the other end',
  },
  spring: {
    label: 'Spring',
    icon: Activity,
    key: 'S',
    group: 'Joints',
    options: ['snap'],
    shift: ANGLE,
    hint: 'Drag from a body to another, or to empty space',
  },
  push: {
    label: 'Push',
    icon: ArrowBigRightDash,
    key: 'F',
    group: 'Forces',
    options: [],
    shift: ANGLE,
    hint: 'Drag from a body, the way to push it',
  },
  attraction: {
    label: 'Attract',
    icon: Orbit,
    key: 'C',
    group: 'Forces',
    behind: 'push',
    options: ['snap'],
    shift: 'Repel',
    hint: 'Drag from a body or from empty space. Further is stronger',
  },
  fluid: {
    label: 'Fluid',
    icon: WavesHorizontal,
    key: 'Q',
    group: 'Forces',
    behind: 'push',
    options: ['snap'],
    shift: 'Keep it square',
    hint: 'Drag from corner to corner, or pick a sensor to fill it',
  },
  emitter: {
    label: 'Emitter',
    icon: SprayCan,
    key: 'E',
    group: 'Extras',
    options: ['filter', 'snap'],
    shift: ANGLE,
    hint: 'Drag to place and aim, or start on a body to emit its copies',
  },
  sensor: {
    label: 'Sensor',
    icon: Radar,
    key: 'N',
    group: 'Extras',
    options: ['filter', 'sensorShape', 'snap'],
    hint: 'Drag from a body to attach a sensor, or elsewhere for a zone',
  },
  velocity: {
    label: 'Velocity',
    icon: MoveUpRight,
    key: 'A',
    group: 'Extras',
    options: ['snap'],
    shift: ANGLE,
    hint: 'Drag an arrow from a body to set its velocity',
  },
  ruler: {
    label: 'Ruler',
    icon: Ruler,
    key: 'M',
    group: 'Extras',
    options: [],
    shift: ANGLE,
    hint: 'Drag to measure. Click to take the ruler away',
    tapeHint: 'Drag to measure. Click to take the ruler away',
  },
};

export interface ToolGroup {
  readonly label: string;
  readonly tools: readonly ToolName[];
}

export const TOOL_NAMES = Object.keys(TOOLS) as readonly ToolName[];

export const MAIN_TOOLS = TOOL_NAMES.filter((tool) => !TOOLS[tool].group);

/** On a phone, each of these is one button with a menu. */
export const TOOL_GROUPS: readonly ToolGroup[] = GROUPS.map((label) => ({
  label,
  tools: TOOL_NAMES.filter((tool) => TOOLS[tool].group === label),
}));
