import { expect, test } from 'vitest';
import { TOOL_NAMES, TOOLS } from '../shell/tools';
import { toolChoice } from './tool-choice';

test.each(TOOL_NAMES.filter((tool) => TOOLS[tool].behind))(
  'a mouse gets to %s from the button that it shares, and back',
  (tool) => {
    const { behind } = TOOLS[tool];
    expect(toolChoice(behind).tools).toContain(tool);
    expect(toolChoice(tool).tools).toContain(behind);
  },
);

test('a shape with a button of its own offers no other', () => {
  expect(toolChoice('box')).toBeUndefined();
});
