import { expect, test } from 'vitest';
import { party } from '../../contacts/testing/events';
import { searchTest } from './search';

const floor = party('floor', { filter: 'floor' });
const ramp = party('ramp', { filter: 'floor', label: 'Long ramp (old)' });
const ball = (id) => party(id, { filter: 'toy' });
const PAIRS = [
  [ball('ball-2'), floor],
  [ball('ball-2'), ramp],
  [ball('ball-20'), floor],
  [ball('ball-2.1'), floor],
  [ball('ball-2'), ball('ball-20')],
];

test.each([
  ['ball-2 floor', ['ball-2 floor', 'ball-2.1 floor']],
  ['"floor" "ball-2"', ['ball-2 floor']],
  ['“BALL-2” “Floor”', ['ball-2 floor']],
  ['"long ramp (old)"', ['ball-2 ramp']],
  ['"long ra', ['ball-2 ramp']],
  ['ball-2 and ramp', ['ball-2 ramp']],
  ['(old', ['ball-2 ramp']],
  ['"ball"', []],
  ['0', []],
  ['"ball-2" filter:floor', ['ball-2 floor', 'ball-2 ramp']],
  ['filter:toy filter:"toy"', ['ball-2 ball-20']],
  ['ramp filter:', ['ball-2 ramp']],
  ['"ball-2" "floor" "ramp"', []],
])('%s finds %j', (text, expected) => {
  const finds = searchTest(text);
  const found = PAIRS.filter(([a, b]) => finds({ a, b }));
  expect(found.map(([a, b]) => `${a.id} ${b.id}`)).toEqual(expected);
});
