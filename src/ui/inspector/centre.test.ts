import { expect, test } from 'vitest';
import { step } from '../../editor/actions/time';
import { restart } from '../../editor/actions/restart';
import { cutAt, live, openEditor } from '../../editor/testing/work';
import { poseApply } from '../../geometry/pose';
import { vecAdd } from '../../geometry/vec';
import { parseScene } from '../../scene/schema/parse';
import { jointEnds } from '../../scene/view/placement';
import { viewCentre } from '../../scene/view/view';
import { anchorShift, bodyReshaped, offsetShift, positionShift, turnedTo } from './centre';
import { shapeAs } from '../../scene/arranging/reshape';
import { bodiesSubject } from './subject';

const box = (width, height) => ({ type: 'box', width, height });
const near = (point) => point.map((value) => expect.closeTo(value, 6));
const viewOf = (editor) => editor.live.getState().view;
const centreOf = (editor, id) => viewCentre(viewOf(editor), viewOf(editor).indexOf.get(id));
const shown = (body) => vecAdd(body.position, positionShift(body));
const type = (editor, id, change) =>
  bodiesSubject(editor, viewOf(editor), [id]).update('typing', change);

const sceneWith = (shape) =>
  parseScene({
    version: 1,
    world: { gravity: [0, 0] },
    bodies: [
      {
        id: 'beam',
        shape,
        position: [0, -200],
        sensors: [{ id: 'tip', shape: box(10, 10), offset: [190, 0] }],
      },
    ],
    joints: [{ id: 'coil', type: 'spring', a: 'beam', anchorA: [150, 0], anchorB: [150, -400] }],
  });

/** The beam, cut in half, and the id of the half that has the sensor and the spring. */
async function openHalves() {
  const editor = await openEditor(sceneWith(box(400, 20)));
  const pieces = await cutAt(editor, 0);
  return { editor, pieces, right: viewOf(editor).joints[0].a };
}

test("a piece's position is its centre of mass, however it has turned", async () => {
  const { editor, pieces, right } = await openHalves();
  const xs = pieces.map((id) => shown(live(editor, id))[0]);
  expect(xs.toSorted((one, other) => one - other)).toEqual(near([-100, 100]));

  await type(editor, right, () => ({ angularVelocity: 2 }));
  await step(editor, 20);
  expect(live(editor, right).angle).not.toBeCloseTo(0, 1);
  expect(shown(live(editor, right))).toEqual(near(centreOf(editor, right)));
});

test("a piece's anchors and sensors are measured from its centre", async () => {
  const { editor, right } = await openHalves();
  const piece = live(editor, right);
  const [sensor] = piece.sensors;
  expect(vecAdd(viewOf(editor).joints[0].anchorA, anchorShift(piece))).toEqual(near([50, 0]));
  expect(vecAdd(sensor.offset, offsetShift(piece, sensor))).toEqual(near([90, 0]));
});

test('a piece turns where it stands', async () => {
  const { editor, right } = await openHalves();
  await type(editor, right, (body) => turnedTo(body, 1));
  expect(live(editor, right).angle).toBe(1);
  expect(centreOf(editor, right)).toEqual(near([100, -200]));
});

test('turning a shape that is centred on its origin leaves its position out of the edit', () => {
  expect(turnedTo({ shape: box(10, 20), position: [5, 0], angle: 0 }, 1)).toEqual({ angle: 1 });
});

test('a new shape moves no centre, sensor or anchor, now or after Restart', async () => {
  const outline = [
    [0, -10],
    [200, -10],
    [200, 10],
    [0, 10],
  ];
  const editor = await openEditor(sceneWith({ type: 'polygon', outline }));
  const places = () => {
    const beam = live(editor, 'beam');
    const [anchor] = jointEnds(viewOf(editor), viewOf(editor).joints[0]);
    return [centreOf(editor, 'beam'), poseApply(beam, beam.sensors[0].offset), anchor];
  };
  const before = places().map(near);
  await step(editor, 5);
  await type(editor, 'beam', (body) => bodyReshaped(body, shapeAs(body.shape, 'box')));
  expect(places()).toEqual(before);
  await restart(editor);
  expect(live(editor, 'beam').shape).toEqual(box(200, 20));
  expect(places()).toEqual(before);
});
