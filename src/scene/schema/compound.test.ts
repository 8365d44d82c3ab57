import { expect, test } from 'vitest';
import { polygon, ring } from '../../geometry/testing/shapes';
import { parseBody, parseScene } from './parse';

const BALL = { shape: { type: 'circle', radius: 5 } };
const bodyOf = (parts: unknown, id = 'a') => ({ id, shape: { type: 'compound', parts } });
const balls = (count: number) => Array.from({ length: count }, () => BALL);

test('a part lies at the origin, unturned, unless it says otherwise', () => {
  expect(parseBody(bodyOf([BALL])).shape.parts).toEqual([{ ...BALL, offset: [0, 0], angle: 0 }]);
});

test.each([
  ['a compound needs at least 1 part', []],
  ['501 parts in a compound', balls(501)],
  ['in parts[1], the outline crosses itself', [BALL, { shape: polygon(ring('0,0 9,9 9,0 0,5')) }]],
  ['parts[0].shape.type: must be', [{ shape: bodyOf([BALL]).shape }]],
  ['its parts reach past the limit of ±100,000 px', [{ ...BALL, offset: [0, -99_999] }]],
])('a compound is refused with "%s"', (message, parts) => {
  expect(() => parseBody(bodyOf(parts))).toThrow(message);
});

test("parts count towards a scene's points", () => {
  const bodies = Array.from({ length: 101 }, (_, at) => bodyOf(balls(500), `${at}`));
  expect(() => parseScene({ version: 1, bodies })).toThrow('200,000 points in a scene');
});
