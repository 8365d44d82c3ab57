import { expect, test } from 'vitest';
import { shapeProperties } from '../../geometry/shape';
import { shapeSize, shapeWithSize } from './reshape';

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
