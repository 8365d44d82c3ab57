import { expect, test } from 'vitest';
import { shapePolygon, shapeProperties } from './shape';
import { shapeShatter } from './shatter';
import { isSpeck } from './specks';
import type { Ring, Shape } from './types';
import { shapeProblem } from './validity';

const square = (half: number): Ring => [
  [-half, -half],
  [half, -half],
  [half, half],
  [-half, half],
];
const SHAPES: Record<string, Shape> = {
  box: { type: 'box', width: 100, height: 60 },
  bar: { type: 'box', width: 900, height: 4 },
  ball: { type: 'circle', radius: 40 },
  frame: { type: 'polygon', outline: square(80), holes: [square(60).toReversed()] },
  'pair of balls': {
    type: 'compound',
    parts: [-200, 200].map((x) => ({
      shape: { type: 'circle', radius: 40 },
      offset: [x, 0],
      angle: 0,
    })),
  },
};

test.each(Object.keys(SHAPES))('a %s falls into sound pieces that add up to it', (name) => {
  const shape = SHAPES[name]!;
  for (const count of [2, 6, 20]) {
    for (let seed = 0; seed < 20; seed++) {
      const pieces = shapeShatter(shape, count, `body-${seed}`);
      const areas = pieces.map((piece) => shapeProperties(piece).area);
      expect(pieces.length - count).toBeOneOf([0, 1]);
      expect(areas.reduce((sum, area) => sum + area)).toBeCloseTo(shapeProperties(shape).area, 6);
      pieces.forEach((piece, at) => {
        expect(shapeProblem(piece)).toBeNull();
        expect(isSpeck(areas[at]!, shapePolygon(piece).outline)).toBe(false);
      });
    }
  }
});

test('a small shape gives fewer pieces, or stays whole', () => {
  expect(shapeShatter({ type: 'box', width: 10, height: 10 }, 100, 'a').length).toBeLessThan(5);
  const grain: Shape = { type: 'circle', radius: 3 };
  expect(shapeShatter(grain, 6, 'a')).toEqual([grain]);
});

test('the seed alone decides the pieces', () => {
  const pieces = (seed: string) => shapeShatter({ ...SHAPES.box! }, 6, seed);
  expect(pieces('a')).toEqual(pieces('a'));
  expect(pieces('a')).not.toEqual(pieces('b'));
});
