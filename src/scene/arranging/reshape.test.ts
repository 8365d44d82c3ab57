import { expect, test } from 'vitest';
import { shapeProperties } from '../../geometry/shape';
import { circleWithHole, shapeAs, shapeSize, shapeWithSize, trackFlipped } from './reshape';

const square = (from, to) => [
  [from, from],
  [to, from],
  [to, to],
  [from, to],
];
const FRAME = { type: 'polygon', outline: square(100, 140), holes: [square(110, 130)] };

test('a polygon stretches about its centre of mass, holes too', () => {
  const wide = shapeWithSize(FRAME, 0, 80);
  expect(shapeSize(wide)).toEqual([80, 40]);
  expect(shapeProperties(wide)).toMatchObject({ area: 2400, centroid: [120, 120] });
});

test('a hoop keeps its proportions when resized, and always has a rim', () => {
  const hoop = shapeAs(FRAME, 'hoop');
  expect(shapeWithSize(hoop, 0, 100)).toEqual({ type: 'circle', radius: 50, innerRadius: 45 });
  expect(circleWithHole(hoop, 0)).toEqual({ type: 'circle', radius: 20 });
  expect(() => circleWithHole(hoop, 20)).toThrow('must be less than the radius');
});

test('a track stretches and flips about its centre', () => {
  const ramp = {
    type: 'track',
    points: [
      [0, 0],
      [80, 60],
    ],
  };
  expect(shapeWithSize(ramp, 1, 120).points).toEqual([
    [0, -30],
    [80, 90],
  ]);
  expect(trackFlipped(ramp, 0).points).toEqual([
    [80, 0],
    [0, 60],
  ]);
});
