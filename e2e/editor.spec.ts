import type { Page, Route } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { bodyState, FLOOR, openStage, press } from './support/editor';
import { clickAt, mouseDrag, toScreen } from './support/pointer';
import { expect, openApp, test } from './support/test';
import { idsOf, sceneOf } from './support/work';

const CRATE = { id: 'crate', shape: { type: 'box', width: 100, height: 60 }, position: [200, 200] };
const BALL = { id: 'ball', shape: { type: 'circle', radius: 30 }, position: [500, 200] };

/** The scene point so many CSS px from another, where a handle is drawn. */
async function beside(page: Page, [x, y]: [number, number], [dx, dy]: [number, number]) {
  const scale = (await toScreen(page, [1, 0]))[0] - (await toScreen(page, [0, 0]))[0];
  return [x + dx / scale, y + dy / scale] as const;
}

test('a pendulum built by hand knocks over a tower, and is undone and redone', async ({ app }) => {
  await openStage(app);
  const empty = await sceneOf(app);

  await press(app, 'Box');
  await press(app, 'Snap to grid');
  await press(app, 'Draw static bodies');
  await mouseDrag(app, [
    [0, 400],
    [800, 420],
  ]);
  await press(app, 'Draw static bodies');
  for (const bottom of [400, 350, 300, 250])
    await mouseDrag(app, [
      [420, bottom],
      [450, bottom - 50],
    ]);
  await press(app, 'Ball');
  await mouseDrag(app, [
    [120, 80],
    [160, 80],
  ]);
  expect(await idsOf(app)).toContain('ball');
  await press(app, 'Rod');
  await mouseDrag(app, [
    [120, 80],
    [360, 40],
  ]);

  const built = await sceneOf(app);
  expect(built.bodies).toHaveLength(6);
  expect(built.joints).toMatchObject([
    { type: 'rod', a: 'ball', anchorA: [0, 0], anchorB: [360, 40] },
  ]);
  expect((await bodyState(app, 'box 5')).centre).toEqual([435, 225]);

  await press(app, 'Play');
  await expect.poll(async () => (await bodyState(app, 'box 5')).centre[1]).toBeGreaterThan(350);
  await press(app, 'Pause');
  const events = await app.evaluate(() => window.bitslice.events());
  expect(events.some(({ a, b }) => a === 'ball' && /^box \d/.test(b))).toBe(true);

  for (let step = 0; step < 7; step++) await press(app, 'Undo');
  expect(await sceneOf(app)).toEqual(empty);
  for (let step = 0; step < 7; step++) await press(app, 'Redo');
  expect(await sceneOf(app)).toEqual(built);
});

test('polygons and outlines take the current filter, and a crossed outline is repaired', async ({
  app,
}) => {
  await openStage(app, { filters: [{ name: 'red' }] });
  await press(app, 'Polygon');
  await app.getByLabel('Filter for new things').selectOption('red');
  await app.getByLabel('Sides').fill('5');
  await expectAccessible(app, 'main');
  await mouseDrag(app, [
    [100, 100],
    [140, 100],
  ]);

  await press(app, 'Draw');
  for (const corner of [
    [200, 50],
    [300, 50],
    [300, 150],
    [250, 80],
    [200, 50],
  ] as const)
    await clickAt(app, corner);
  await mouseDrag(app, [
    [400, 50],
    [500, 50],
    [500, 150],
    [400, 150],
  ]);
  const drawn = (await sceneOf(app)).bodies;
  expect(drawn.map(({ filter }) => filter)).toEqual(['red', 'red', 'red']);
  expect(drawn.map(({ shape }) => 'outline' in shape && shape.outline.length)).toEqual([5, 4, 4]);

  await mouseDrag(app, [
    [100, 250],
    [200, 350],
    [200, 250],
    [100, 350],
  ]);
  await expect(app.getByText('its loops became 2 bodies')).toBeVisible();
  await mouseDrag(app, [
    [400, 300],
    [600, 300],
  ]);
  await expect(app.getByRole('alert')).toContainText('encloses too little');
  expect((await sceneOf(app)).bodies).toHaveLength(5);
});

test('bodies are moved, resized, turned, nudged, duplicated and deleted', async ({ app }) => {
  await openStage(app, { bodies: [FLOOR, CRATE, BALL] });
  const crate = async () => (await sceneOf(app)).bodies[1]!;
  const ids = async () => (await sceneOf(app)).bodies.map(({ id }) => id);
  await press(app, 'Move');
  await press(app, 'Snap to grid');

  await mouseDrag(
    app,
    [
      [200, 200],
      [300, 100],
    ],
    { beforeRelease: () => app.keyboard.press('Escape') },
  );
  expect((await crate()).position).toEqual([200, 200]);
  await mouseDrag(app, [
    [200, 200],
    [252, 218],
  ]);
  expect((await crate()).position).toEqual([250, 220]);

  await mouseDrag(app, [
    [300, 250],
    [340, 270],
  ]);
  expect(await crate()).toMatchObject({ shape: { width: 140, height: 80 }, position: [270, 230] });
  await mouseDrag(app, [await beside(app, [270, 190], [0, -27]), [400, 230]]);
  expect((await crate()).angle).toBeCloseTo(Math.PI / 2);

  await press(app, 'Snap to grid');
  await app.keyboard.down('Shift');
  await clickAt(app, [500, 200]);
  await app.keyboard.up('Shift');
  await app.keyboard.press('ArrowRight');
  await app.keyboard.press('Shift+ArrowUp');
  expect((await sceneOf(app)).bodies.map(({ position }) => position)).toEqual([
    [400, 410],
    [271, 220],
    [501, 190],
  ]);

  await app.keyboard.press('ControlOrMeta+d');
  expect(await ids()).toEqual(['floor', 'crate', 'ball', 'crate 2', 'ball 2']);
  await mouseDrag(app, [
    [700, 40],
    [450, 330],
  ]);
  await app.keyboard.press('Delete');
  expect(await ids()).toEqual(['floor', 'crate', 'crate 2']);
});

test('a selection is copied to another tab with its filter', async ({ app, context }) => {
  await openStage(app, {
    filters: [{ name: 'ghost', category: 4, mask: 0 }],
    bodies: [{ ...BALL, filter: 'ghost' }],
  });
  await press(app, 'Move');
  await clickAt(app, [500, 200]);
  await app.keyboard.press('ControlOrMeta+x');
  expect((await sceneOf(app)).bodies).toEqual([]);

  const other = await openApp(await context.newPage());
  await openStage(other);
  await press(other, 'Move');
  await other.keyboard.press('ControlOrMeta+v');
  await expect
    .poll(() => sceneOf(other))
    .toMatchObject({
      bodies: [{ id: 'ball', filter: 'ghost' }],
      filters: expect.arrayContaining([
        expect.objectContaining({ name: 'ghost', category: 4, mask: 0 }),
      ]),
    });
});

test('pins and springs are made, and an end is moved to another body', async ({ app }) => {
  await openStage(app, { bodies: [CRATE, BALL, { ...BALL, id: 'wheel', position: [250, 230] }] });
  await press(app, 'Pin');
  await press(app, 'Snap to grid');
  await clickAt(app, [240, 210]);
  await clickAt(app, [170, 180]);
  await press(app, 'Spring');
  await mouseDrag(app, [
    [500, 50],
    [500, 200],
  ]);
  expect((await sceneOf(app)).joints).toMatchObject([
    { type: 'pin', a: 'wheel', b: 'crate', anchorA: [-10, -20], anchorB: [40, 10] },
    { type: 'pin', a: 'crate', anchorA: [-30, -20], anchorB: [170, 180] },
    { type: 'spring', a: 'ball', anchorB: [500, 50], length: 150 },
  ]);

  await press(app, 'Move');
  await mouseDrag(app, [
    [500, 50],
    [200, 200],
  ]);
  expect((await sceneOf(app)).joints[2]).toMatchObject({ a: 'ball', b: 'crate', length: 300 });
});

test('velocities, emitters and attached sensors are made and changed', async ({ app }) => {
  await openStage(app, { bodies: [CRATE, BALL] });
  await press(app, 'Velocity');
  await press(app, 'Snap to grid');
  await mouseDrag(app, [
    [500, 200],
    [600, 150],
  ]);
  expect((await bodyState(app, 'ball')).velocity).toEqual([
    expect.closeTo(400),
    expect.closeTo(-200),
  ]);

  await press(app, 'Emitter');
  await mouseDrag(app, [
    [100, 50],
    [150, 50],
  ]);
  await clickAt(app, [500, 200]);
  await sceneOf(app);
  await mouseDrag(app, [
    [100, 50],
    [100, 100],
  ]);
  expect((await sceneOf(app)).emitters).toMatchObject([
    { body: { position: [100, 50], velocity: [0, 200] } },
    { body: { shape: BALL.shape, position: BALL.position } },
  ]);

  const sensors = async () => (await sceneOf(app)).bodies[0]!.sensors;
  await press(app, 'Sensor');
  await mouseDrag(app, [
    [170, 220],
    [230, 260],
  ]);
  expect(await sensors()).toMatchObject([{ shape: { width: 60, height: 40 }, offset: [0, 40] }]);
  await mouseDrag(app, [
    [200, 245],
    [200, 305],
  ]);
  expect(await sensors()).toMatchObject([{ offset: [0, 100] }]);
  await mouseDrag(app, [
    [230, 320],
    [250, 340],
  ]);
  expect(await sensors()).toMatchObject([{ shape: { width: 80, height: 60 }, offset: [10, 110] }]);
  await clickAt(app, await beside(app, [210, 280], [0, -27]));
  expect(await sensors()).toEqual([]);
  await clickAt(app, [200, 200]);
  expect(await sensors()).toHaveLength(1);
  await app.keyboard.press('Delete');
  expect(await sensors()).toEqual([]);

  const emitted = async () => (await sceneOf(app)).emitters[0]!.body.sensors;
  await mouseDrag(app, [
    [100, 50],
    [160, 90],
  ]);
  expect(await emitted()).toMatchObject([{ shape: { width: 60, height: 40 }, offset: [30, 20] }]);
  await mouseDrag(app, [
    [140, 70],
    [140, 100],
  ]);
  expect(await emitted()).toMatchObject([{ offset: [30, 50] }]);
});

test('a running body is thrown whatever its mask, and the start is left alone', async ({ app }) => {
  await openStage(app, {
    world: { gravity: [0, 0] },
    filters: [{ name: 'ghost', mask: 0 }],
    bodies: [{ ...BALL, filter: 'ghost' }],
  });
  const height = async () => (await bodyState(app, 'ball')).centre[1];
  await press(app, 'Move');
  await press(app, 'Play');
  await expect(app.getByRole('button', { name: 'Pause', exact: true })).toBeVisible();
  await mouseDrag(
    app,
    [
      [500, 200],
      [500, 60],
    ],
    { beforeRelease: () => expect.poll(height).toBeLessThan(100) },
  );
  expect((await sceneOf(app)).bodies[0]!.position).toEqual([500, 200]);
  await press(app, 'Undo');
  expect(await height()).toBe(200);
});

test('a shape that is drawn before its tool has arrived is not lost', async ({ page }) => {
  const request = new Promise<Route>((resolve) => void page.route('**/registry-*.js', resolve));
  await openStage(await openApp(page));
  await press(page, 'Box');
  await mouseDrag(page, [
    [100, 100],
    [200, 160],
  ]);
  expect((await sceneOf(page)).bodies).toEqual([]);
  await (await request).continue();
  await expect.poll(async () => (await sceneOf(page)).bodies).toHaveLength(1);
});
