import { expect, test } from 'vitest';
import { cameraStore, panBy, visibleBounds, zoomToFit } from '../../canvas/camera/camera';
import { openEditor } from '../../editor/testing/work';
import { parseScene } from '../../scene/schema/parse';
import { slideInView } from './slide-in-view';

const circle = { type: 'circle', radius: 20 };
const LAB = parseScene({
  version: 1,
  view: { minX: -400, minY: -100, maxX: 400, maxY: 500 },
  bodies: [
    { id: 'bob', shape: circle, position: [180, 240] },
    {
      id: 'floor',
      shape: { type: 'box', width: 9000, height: 20 },
      position: [0, -90],
      static: true,
    },
  ],
  joints: [{ id: 'rod', type: 'rod', a: 'bob', anchorB: [0, 0] }],
  controls: [{ label: 'Length', target: 'rod', field: 'length', min: 100, max: 1000 }],
});

async function openLab() {
  const editor = await openEditor(LAB);
  zoomToFit(editor);
  return (length) => {
    const slide = slideInView(editor, LAB.controls[0]);
    slide.move(length);
    return slide.end();
  };
}

test('the camera backs away only once a slider needs the room, and does not come back', async () => {
  const slideTo = await openLab();
  const authors = visibleBounds();
  await slideTo(400);
  expect(visibleBounds()).toEqual(authors);
  await slideTo(1000);
  const { fitted } = cameraStore.getState();
  expect(fitted).toEqual({
    minX: expect.closeTo(-620),
    minY: -100,
    maxX: expect.closeTo(620),
    maxY: expect.closeTo(1020),
  });
  await slideTo(100);
  expect(cameraStore.getState().fitted).toEqual(fitted);
});

test('a camera that the user has moved stays', async () => {
  const slideTo = await openLab();
  panBy([10, 0]);
  const own = visibleBounds();
  await slideTo(1000);
  expect(visibleBounds()).toEqual(own);
});
