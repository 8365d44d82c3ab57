import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { clickAt } from './support/pointer';
import { expect, openScene, test } from './support/test';
import { button, sceneOf } from './support/work';

const box = (width: number, height: number) => ({ type: 'box', width, height });
const SCENE = {
  version: 1,
  world: { engine: 'box2d', gravity: [0, 0] },
  bodies: [
    { id: 'shelf', shape: box(200, 30), position: [100, 300], static: true, oneWay: true },
    { id: 'cart', shape: box(200, 60), position: [100, 100] },
    { id: 'wheel', shape: { type: 'circle', radius: 40 }, position: [200, 130] },
  ],
  joints: [{ id: 'axle', type: 'pin', a: 'wheel', b: 'cart', anchorB: [100, 30], collide: false }],
  view: { minX: -100, minY: 0, maxX: 900, maxY: 400 },
};

const checkbox = (page: Page, name: string) => page.getByRole('checkbox', { name, exact: true });
const expectCart = (page: Page) => expect.poll(async () => (await sceneOf(page)).bodies[1]);

async function enter(page: Page, name: string, text: string) {
  const field = page.getByRole('textbox', { name, exact: true });
  await field.fill(text);
  await field.press('Enter');
}

test.beforeEach(({ app }) => openScene(app, SCENE));

test('the inspector makes a moving conveyor of ice, and unmakes it without a trace', async ({
  app,
}) => {
  await app.getByRole('tab', { name: 'Body' }).click();
  const before = await sceneOf(app);
  await checkbox(app, 'Fine steps').click();
  await expect.poll(async () => (await sceneOf(app)).world).toMatchObject({ fine: true });
  await checkbox(app, 'Fine steps').click();

  await button(app, 'Move').click();
  await clickAt(app, [50, 100]);
  await expect(checkbox(app, 'One-way')).toBeHidden();
  await app.getByRole('heading', { name: 'Behaviour' }).click();
  await checkbox(app, 'Moving platform').click();
  await checkbox(app, 'Fixed rotation').click();
  await enter(app, 'Travel y', '1.5');
  await enter(app, 'Surface speed', '101');
  await expect(app.getByText('Must be at most 100 m/s.')).toBeVisible();
  await app.getByRole('button', { name: 'Matter.js units' }).click();
  await enter(app, 'Surface speed', '-2');
  await enter(app, 'Period', '90');
  await expectCart(app).toMatchObject({
    static: true,
    fixedRotation: true,
    surfaceSpeed: -120,
    motion: { travel: [200, -150], period: 1.5, spin: 0 },
  });
  await expectAccessible(app, 'aside');

  await enter(app, 'Surface speed', '0');
  for (const name of ['Moving platform', 'Fixed rotation', 'Static'])
    await checkbox(app, name).click();
  await expect.poll(() => sceneOf(app)).toStrictEqual(before);

  await app.getByRole('radio', { name: 'Ice' }).click();
  await expect(app.getByRole('radio', { name: 'Ice' })).toBeChecked();
  await expectCart(app).toMatchObject({ friction: 0, density: 0.00092 });
  await enter(app, 'Friction', '0.3');
  await expect(app.getByRole('radio', { name: 'Ice' })).not.toBeChecked();
});

test("a conveyor's marks move with the step, and rewind", async ({ app }) => {
  await app.evaluate(() => window.bitslice.updateBody('shelf', { surfaceSpeed: 100 }));
  const pictureAt = (step: number) =>
    app.getByLabel('Scene', { exact: true }).evaluate(async (canvas: HTMLCanvasElement, to) => {
      await window.bitslice.seek(to);
      await new Promise(requestAnimationFrame);
      return canvas.toDataURL();
    }, step);
  const early = await pictureAt(2);
  expect((await pictureAt(9)) === early).toBe(false);
  expect((await pictureAt(2)) === early).toBe(true);
});

test('Why? explains a one-way pair, and flips a jointed one by its joint', async ({ app }) => {
  const card = app.getByRole('region', { name: 'Why?' });
  const { filters } = await sceneOf(app);
  await button(app, 'Why?').click();
  await clickAt(app, [50, 100]);
  await clickAt(app, [50, 300]);
  await expect(card).toContainText('They collide only from the top');

  await clickAt(app, [50, 100]);
  await clickAt(app, [220, 150]);
  await expect(card).toContainText('their joint axle is set not to let them collide');
  await button(app, 'Make them collide').dblclick();
  await expect(card.getByRole('heading')).toHaveText('They collide');
  const after = await sceneOf(app);
  expect(after.joints[0]).not.toHaveProperty('collide');
  expect(after.filters).toEqual(filters);
});
