import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { FLOOR, openStage, press } from './support/editor';
import { toScreen } from './support/pointer';
import { expect, PHONE, reload, test } from './support/test';
import { button, idsOf, sceneOf, stateOf } from './support/work';

const CRATE = {
  id: 'crate',
  shape: { type: 'box', width: 160, height: 160 },
  position: [200, 320],
};

function wheel(id: string, x: number, keys?: string[]) {
  const motor = keys && { speed: 5, maxTorque: 10, keys };
  return {
    body: { id, shape: { type: 'circle', radius: 60 }, position: [x, 150] },
    joint: { id: `${id} pin`, type: 'pin', a: id, anchorB: [x, 150], motor },
  };
}

function openWheels(page: Page, ...wheels: ReturnType<typeof wheel>[]) {
  const bodies = [FLOOR, CRATE, ...wheels.map(({ body }) => body)];
  return openStage(page, { bodies, joints: wheels.map(({ joint }) => joint) });
}

const KEYED = [wheel('left', 450, ['ArrowRight', 'KeyB']), wheel('right', 650, ['Space'])];

const pad = (page: Page) => page.getByRole('group', { name: 'The scene’s keys' });
const lit = (page: Page) => pad(page).getByRole('button', { pressed: true });
const canvas = (page: Page) => page.getByRole('application', { name: 'Scene' });
const menu = (page: Page) => page.getByRole('menu');
const choose = (page: Page, name: string) => menu(page).getByText(name).click();

async function playOn(page: Page, steps: number) {
  const { step } = await stateOf(page);
  await expect.poll(async () => (await stateOf(page)).step).toBeGreaterThan(step + steps);
}

async function fingers(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  return (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: (readonly number[])[]) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x: x!, y: y!, id })),
    });
}

test('bound keys win while the scene plays, but not over typing', async ({ app }) => {
  await openWheels(app, ...KEYED);
  await press(app, 'Play');
  await expect(button(app, 'Pause')).toBeVisible();
  await app.keyboard.down('b');
  await app.keyboard.down('Space');
  await expect(lit(app)).toHaveText(['B', 'Space']);
  await app.keyboard.up('b');
  await app.keyboard.up('Space');
  await expect(button(app, 'Knife')).toHaveAttribute('aria-pressed', 'true');

  await app.getByRole('tab', { name: 'Body' }).click();
  const title = app.getByRole('textbox', { name: 'Title' }).last();
  await title.click();
  await app.keyboard.down('b');
  await expect(title).toHaveValue(/b/);
  await expect(lit(app)).toHaveCount(0);
  await app.keyboard.up('b');

  await canvas(app).click({ position: { x: 20, y: 200 } });
  await app.keyboard.down('ArrowRight');
  await expect(lit(app)).toHaveText(['→']);
  await expect(canvas(app)).not.toHaveAttribute('data-aiming');
  await app.keyboard.press('Escape');
  await expect(button(app, 'Play')).toBeVisible();
  await expect(lit(app)).toHaveCount(0);
  await app.keyboard.press('b');
  await expect(button(app, 'Box')).toHaveAttribute('aria-pressed', 'true');
});

test('no key sticks', async ({ app }) => {
  await openWheels(app, ...KEYED);
  const hold = async () => {
    await app.keyboard.up('b');
    await app.evaluate(() => window.bitslice.play());
    await app.keyboard.down('b');
    await expect(lit(app)).toHaveCount(1);
    await playOn(app, 2);
  };
  const expectFreeAtTheEnd = async () => {
    await app.evaluate(() => window.bitslice.step(120));
    await expect(pad(app).getByRole('button', { pressed: false })).toHaveCount(3);
  };

  await hold();
  await app.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(lit(app)).toHaveCount(0);
  // The key repeats.
  await app.keyboard.down('b');
  await playOn(app, 2);
  await expect(lit(app)).toHaveCount(0);

  await hold();
  await app.evaluate(() => window.bitslice.seek(0));
  await expect(
    app.getByText('This is the past, before 2 later key presses.').first(),
  ).toBeVisible();
  await app.evaluate(() => window.bitslice.seek(600));
  await expectFreeAtTheEnd();

  await hold();
  const setHidden = (value: boolean) =>
    app.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await setHidden(true);
  await expect(lit(app)).toHaveCount(0);
  await setHidden(false);

  await hold();
  await press(app, 'Restart');
  await press(app, 'Undo');
  await expectFreeAtTheEnd();

  await hold();
  await reload(app);
  await expectFreeAtTheEnd();
});

test('on a phone, keys are buttons that several fingers hold', async ({ freshPage }) => {
  const page = await freshPage('./', PHONE);
  await openWheels(page, ...KEYED);
  const touch = await fingers(page);
  const [right, space] = await Promise.all(
    ['Arrow Right', 'Space'].map(async (name) => {
      const { x, y } = (await button(page, name).boundingBox())!;
      return [x + 20, y + 20];
    }),
  );
  await touch('touchStart', right!, space!);
  await expect(lit(page)).toHaveText(['→', 'Space']);
  await touch('touchEnd', right!);
  await expect(lit(page)).toHaveText(['Space']);
  await touch('touchEnd');
  await expect(lit(page)).toHaveCount(0);
  await expect(button(page, 'Pause')).toBeVisible();
});

test('the camera follows a body, and holds still for the knife', async ({ app }) => {
  const plank = { ...CRATE, shape: { type: 'box', width: 2000, height: 60 }, velocity: [60, 0] };
  await openStage(app, { world: { gravity: [0, 0] }, bodies: [plank] });
  await app.mouse.click(...(await toScreen(app, [200, 320])), { button: 'right' });
  await choose(app, 'Follow');
  await expect(button(app, 'Following crate')).toBeVisible();
  const origin = async () => (await toScreen(app, [0, 0]))[0];
  const before = await origin();
  await press(app, 'Play');
  await expect.poll(origin).toBeLessThan(before - 5);

  const [x, y] = [app.viewportSize()!.width / 4, (await toScreen(app, [0, 320]))[1]];
  await app.mouse.move(x, y - 80);
  await app.mouse.down();
  const held = await origin();
  await playOn(app, 10);
  await app.mouse.move(x, y + 80);
  expect(await origin()).toBe(held);
  await app.mouse.up();
  await expect.poll(() => idsOf(app)).toEqual(['crate.1', 'crate.2']);
  await expect.poll(origin).not.toBe(held);

  await press(app, 'Following crate');
  expect((await sceneOf(app)).overlays).not.toHaveProperty('follow');
});

test('a right click opens a menu on things, and a right drag still pans', async ({ app }) => {
  await openWheels(app, wheel('wheel', 450));
  const rightClick = async (point: [number, number]) =>
    app.mouse.click(...(await toScreen(app, point)), { button: 'right' });
  await rightClick([200, 320]);
  await expect(menu(app)).toBeVisible();
  await expectAccessible(app, '[role=menu]:popover-open');
  await choose(app, 'Rubber');
  await rightClick([200, 320]);
  await choose(app, 'Static');
  expect((await sceneOf(app)).bodies[1]).toMatchObject({ restitution: 0.8, static: true });

  await rightClick([450, 150]);
  await choose(app, 'Motor');
  expect((await sceneOf(app)).joints[0]!.motor!.speed).toBeGreaterThan(0);
  await rightClick([450, 150]);
  await choose(app, 'Also here: wheel');
  await choose(app, 'Duplicate');
  await expect.poll(() => idsOf(app)).toHaveLength(4);

  await app.keyboard.press('Shift+F10');
  await expect(menu(app)).toContainText('2 selected');
  await app.keyboard.press('End');
  await app.keyboard.press('Enter');
  await expect.poll(() => idsOf(app)).toHaveLength(3);
  await expect(canvas(app)).toBeFocused();

  const [x, y] = await toScreen(app, [200, 320]);
  await app.mouse.move(x, y);
  await app.mouse.down({ button: 'right' });
  await app.mouse.move(x + 40, y);
  await app.mouse.up({ button: 'right' });
  expect((await toScreen(app, [200, 320]))[0]).toBeCloseTo(x + 40);
  await expect(menu(app)).toHaveCount(0);

  await openWheels(app, wheel('wheel', 200));
  await app.evaluate(() => window.bitslice.updateBody('crate', { position: [200, 150] }));
  await rightClick([240, 150]);
  await expect(menu(app)).toContainText('Also here: crate');
});

test('a long press opens the menu, and a slow stroke still cuts', async ({ freshPage }) => {
  const page = await freshPage('./', PHONE);
  await openWheels(page);
  const touch = await fingers(page);
  await touch('touchStart', await toScreen(page, [200, 230]));
  await expect(menu(page)).toContainText('crate');
  await touch('touchMove', await toScreen(page, [200, 440]));
  await expect(menu(page)).toHaveCount(0);
  await touch('touchEnd');
  await expect.poll(() => idsOf(page)).toHaveLength(3);

  await touch('touchStart', await toScreen(page, [240, 320]));
  await expect(menu(page)).toBeVisible();
  await touch('touchEnd');
  await menu(page).getByText('Delete').tap();
  await expect.poll(() => idsOf(page)).toHaveLength(2);
});
