import fc from 'fast-check';
import { type Control, PANEL_NAMES, type Player, TOOL_NAMES } from '../../scene/model/player';
import { anyName, between, optional } from './any-value';

/** On numbers that every body or world has, in a range that suits them all. */
export function anyControl(body: fc.Arbitrary<string>): fc.Arbitrary<Control> {
  const number = fc.oneof(
    fc.record({
      target: body,
      field: fc.constantFrom('mass', 'friction', 'velocity.0', 'position.1'),
    }),
    fc.constant({ target: 'world', field: 'gravity.1' }),
  );
  const range = fc.record(
    { label: anyName, min: between(0.1, 5), max: between(6, 900), step: between(0.001, 1) },
    { requiredKeys: ['label', 'min', 'max'] },
  );
  return fc.tuple(number, range).map(([name, rest]) => ({ ...name, ...rest }));
}

export const anyPlayer: fc.Arbitrary<Player> = optional({
  tools: fc.shuffledSubarray([...TOOL_NAMES]),
  panels: fc.shuffledSubarray([...PANEL_NAMES]),
});
