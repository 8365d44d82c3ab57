import { expectAccessible } from './support/accessibility';
import { bodyState, FLOOR, openStage, press } from './support/editor';
import { clickAt, mouseDrag, tapAt, toScreen, touchDrag } from './support/pointer';
import { expect, PHONE, test } from './support/test';
import { button, sceneOf } from './support/work';

const box = (id, position, width = 60, height = 60) => ({
  id,
  shape: { type: 'box', width, height },
  position,
});
const ball = (id, position) => ({ id, shape: { type: 'circle', radius: 30 }, position });
const near = (...numbers) => numbers.map((number) => expect.closeTo(number, -1));
const jointsOf = async (page) => (await sceneOf(page)).joints;
const WEIGHTS = { bodies: [box('left', [250, 300]), box('right', [550, 300])] };

async function type(page, name, text) {
  await page.getByRole('textbox', { name, exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test('two pins get motors and limits together, in either system of units', async ({ app }) => {
  const wheels = [ball('rear', [130, 370]), ball('front', [270, 370])];
  await openStage(app, { bodies: [FLOOR, ...wheels, box('car', [200, 350], 200, 50)] });
  await press(app, 'Pin');
  await clickAt(app, [135, 366]);
  await clickAt(app, [266, 366]);
  await expect.poll(() => jointsOf(app)).toHaveLength(2);
  await press(app, 'Move');
  await app.keyboard.press('Control+a');
  await app.getByRole('tab', { name: 'Body' }).click();
  await app.getByRole('checkbox', { name: 'Motor' }).click();
  await app.evaluate(() => window.bitslice.step(90));
  expect((await bodyState(app, 'car')).position[0]).toBeGreaterThan(230);

  await app.getByRole('checkbox', { name: 'Limits' }).click();
  await type(app, 'Upper limit', '90');
  await button(app, 'px: Matter.js units').click();
  await type(app, 'Speed', '-0.1');
  await app.getByRole('checkbox', { name: 'Its bodies collide' }).click();
  await expectAccessible(app);
  const set = {
    motor: { speed: -6 },
    limits: [-Math.PI / 4, expect.closeTo(Math.PI / 2)],
    restAngle: 0,
  };
  expect(await jointsOf(app)).toMatchObject([set, set]);

  await app.getByRole('checkbox', { name: 'Limits' }).click();
  await app.getByRole('checkbox', { name: 'Motor' }).click();
  expect(Object.keys((await jointsOf(app))[0]!).join()).not.toMatch(/motor|limits|rest|collide/);
  await app.getByRole('checkbox', { name: 'Motor' }).click();
  expect(await jointsOf(app)).toMatchObject([{ motor: set.motor }, { motor: set.motor }]);

  await press(app, 'Use the precise engine');
  await expect(app.getByText('a wheel is a polygon')).toBeHidden();
});

test('the rail’s Pin leads to a slider, and the crosshair lays a rope that the knife severs', async ({
  app,
}) => {
  await openStage(app, WEIGHTS);
  await expect(app.getByRole('toolbar', { name: 'Tools' }).getByRole('button')).toHaveCount(15);
  await press(app, 'Pin');
  await app.getByRole('radio', { name: 'Slider' }).click();
  await expect(button(app, 'Slider')).toHaveAttribute('aria-pressed', 'true');
  await mouseDrag(app, [
    [550, 300],
    [550, 200],
  ]);
  await app.getByRole('tab', { name: 'Body' }).click();
  await expect(app.getByRole('textbox', { name: 'Axis' })).toHaveValue('-90');

  await openStage(app, { bodies: [box('load', [400, 210], 80, 80)] });
  await app.getByRole('application', { name: 'Scene' }).focus();
  const click = ['Enter', 'Enter'];
  const far = (arrow) => [`Shift+${arrow}`, `Shift+${arrow}`];
  for (const key of [
    'u',
    ...click,
    ...far('ArrowUp'),
    ...click,
    ...far('ArrowRight'),
    ...click,
    ...click,
  ]) {
    await app.keyboard.press(key);
  }
  const [rope] = await jointsOf(app);
  expect(rope).toMatchObject({ type: 'rope', a: 'load', pulleys: [expect.anything()] });
  // The crosshair steps in CSS px, whatever the canvas's size.
  const [x, y] = await toScreen(app, [400, 210]);
  expect(await toScreen(app, rope.pulleys[0])).toEqual(near(x, y - 100));
  await expect(button(app, 'Add a pulley')).toBeVisible();
  await press(app, 'Knife');
  await mouseDrag(app, [
    [460, 50],
    [460, 140],
  ]);
  await expect(button(app, 'Add a pulley')).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger lays a rope, and moves, adds and removes pulleys', async ({ app }) => {
    await openStage(app, WEIGHTS);
    await button(app, 'Joints').tap();
    await app.getByRole('menuitemradio', { name: 'Rope' }).tap();
    for (const point of [
      [250, 300],
      [250, 80],
      [550, 80],
      [550, 300],
    ] as const)
      await tapAt(app, point);
    await expect.poll(() => jointsOf(app)).toMatchObject([{ a: 'left', b: 'right' }]);
    await button(app, 'Move').tap();
    await touchDrag(app, [
      [400, 80],
      [400, 20],
    ]);
    await expect
      .poll(() => jointsOf(app))
      .toMatchObject([{ pulleys: [near(250, 80), near(400, 20), near(550, 80)] }]);
    await touchDrag(app, [
      [250, 80],
      [150, 80],
    ]);
    await expect
      .poll(() => jointsOf(app))
      .toMatchObject([{ pulleys: [near(150, 80), near(400, 20), near(550, 80)] }]);
    await tapAt(app, [590, 40]);
    await expect
      .poll(() => jointsOf(app))
      .toMatchObject([{ pulleys: [near(150, 80), near(400, 20)] }]);
  });
});
