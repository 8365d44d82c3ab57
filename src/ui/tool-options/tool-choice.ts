import type { ToolName } from '../../canvas/state/canvas-state';
import { TOOL_NAMES, TOOLS } from '../shell/tools';

/** The groups that are offered whole, and what one tool of each is called. */
const WHOLE_GROUPS: Readonly<Record<string, string>> = { Joints: 'Joint', Forces: 'Force' };

const buttonOf = (tool: ToolName): ToolName => TOOLS[tool].behind ?? tool;

/** The tools offered beside the one in hand. A mouse has no other way to one that shares a button. */
export function toolChoice(tool: ToolName): { label: string; tools: ToolName[] } | undefined {
  const { group } = TOOLS[tool];
  const label = group && WHOLE_GROUPS[group];
  const tools = TOOL_NAMES.filter((other) =>
    label ? TOOLS[other].group === group : buttonOf(other) === buttonOf(tool),
  );
  return tools.length > 1 ? { label: label ?? 'Tool', tools } : undefined;
}
