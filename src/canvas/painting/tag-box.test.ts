import { expect, test } from 'vitest';
import { tagBox } from './tag-box';

const stage = { visible: { minX: 0, minY: 0, maxX: 800, maxY: 600 }, pixel: 2 };

test('a tag stands above its point, and stays on the canvas', () => {
  expect(tagBox(stage, [400, 300], 60)).toEqual({ minX: -30, minY: -28, maxX: 30, maxY: -8 });
  expect(tagBox(stage, [0, 0], 60)).toMatchObject({ minX: 4, minY: 4 });
  expect(tagBox(stage, [800, 300], 60)).toMatchObject({ maxX: -4 });
});

test('a tag makes way for the crosshair, below it where there is no room above', () => {
  const aiming = (crosshair, at) => tagBox({ ...stage, crosshair }, at, 60);
  expect(aiming([400, 300], [400, 300])).toMatchObject({ maxY: -20 });
  expect(aiming([400, 48], [400, 48])).toMatchObject({ minY: 20 });
  expect(aiming([400, 400], [400, 300])).toEqual(tagBox(stage, [400, 300], 60));
});
