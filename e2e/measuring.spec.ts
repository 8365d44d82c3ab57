import type { Locator, Page } from '@playwright/test';
import cradle from '../src/scene/examples/newtons-cradle.json' with { type: 'json' };
import projectile from '../src/scene/examples/projectile.json' with { type: 'json' };
import { simulate } from '../src/sim/testing/simulation';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { clickAt, mouseDrag } from './support/pointer';
import { expect, openApp, openScene, PHONE, test } from './support/test';
import { savedBy, savedFromFileMenu, sceneOf } from './support/work';

const DROP = {
  version: 1,
  view: { minX: -400, minY: -500, maxX: 400, maxY: 100 },
  bodies: [
    {
      id: 'floor',
      shape: { type: 'box', width: 800, height: 40 },
      position: [0, 20],
      static: true,
    },
    { id: 'crate', shape: { type: 'box', width: 100, height: 100 }, position: [0, -400] },
  ],
};

const chartOf = (page: Page) => page.getByRole('application', { name: /against time/ });
const reading = (page: Page, line: string) =>
  page.getByRole('region', { name: 'Readings' }).getByRole('row', { name: line });
const stepOf = (page: Page) => page.evaluate(async () => (await window.bitslice.state()).step);

/** A point that far across the chart's plotting area. */
async function across(chart: Locator, share: number): Promise<[number, number]> {
  const area = chart.locator('.u-over');
  await expect.poll(async () => (await area.boundingBox())?.width).toBeGreaterThan(100);
  const { x, y, width, height } = (await area.boundingBox())!;
  return [x + share * width, y + height / 2];
}

function picture(page: Page): Promise<string> {
  return page.getByLabel('Scene', { exact: true }).evaluate(async (canvas: HTMLCanvasElement) => {
    await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });
}

const savedPicture = (page: Page) => savedFromFileMenu(page, 'Save as PNG');

test('a student reads g off a plot, moves through it and saves it', async ({ app }) => {
  await openScene(app, projectile, 120);
  const chart = chartOf(app);
  await app.mouse.move(...(await across(chart, 0.1)));
  await app.mouse.down();
  // A little past the landing.
  await app.mouse.move(...(await across(chart, 0.6)), { steps: 3 });
  await app.mouse.up();
  await expect(reading(app, 'Velocity up')).toContainText('−9.81 m/s²');
  await expect(reading(app, 'Velocity across')).toContainText('0 m/s²5 m/s');
  await expectAccessible(app, '[role=tabpanel][aria-label=Plots]');

  await app.mouse.click(...(await across(chart, 1 / 6)));
  await expect.poll(() => stepOf(app)).toBe(30);
  await expect(reading(app, 'Velocity up')).toContainText('3.755 m/s');

  await chart.press('ArrowLeft');
  for (let count = 0; count < 3; count++) await chart.press('Shift+ArrowRight');
  await expect(reading(app, '0.48 to 0.53 s')).toBeVisible();

  const csv = app.getByRole('tabpanel', { name: 'Plots' }).getByRole('button', { name: 'CSV' });
  const rows = String(await savedBy(app, () => csv.click()))
    .trim()
    .split('\r\n');
  expect(rows[0]).toBe('step,time (s),ball: velocity across (m/s),ball: velocity up (m/s),event');
  expect(rows).toHaveLength(122);
  await app.evaluate(() => window.bitslice.seek(120));
  const landing = (await app.evaluate(() => window.bitslice.events())).at(-1)!;
  expect(rows.filter((row) => row.endsWith('collision'))).toEqual([rows[landing.step + 1]]);
});

test('a plot of the first seconds stays there while the run goes on', async ({ app }) => {
  await openScene(app, projectile, 900);
  await app.mouse.click(...(await across(chartOf(app), 0.5)));
  await expect.poll(() => stepOf(app)).toBe(90);

  await app.getByLabel('Time in view').selectOption('Last 10 s');
  expect((await sceneOf(app)).plots.map((plot) => plot.firstSeconds)).toEqual([undefined, 3, 3]);
});

test('a plot added late has the whole run, follows a cut, and opens from a link', async ({
  app,
  freshPage,
}) => {
  await openScene(app, DROP, 30);
  await app.getByRole('button', { name: 'Move', exact: true }).click();
  await clickAt(app, [0, -275]);
  await app.getByRole('tab', { name: 'Plots' }).click();
  await app.getByRole('button', { name: 'Add a plot' }).click();
  await expectAccessible(app, '[role=tabpanel][aria-label=Plots]');
  await app.getByRole('menuitem', { name: 'Momentum', exact: true }).click();
  await expect(reading(app, 'Momentum up')).toContainText('−50 kg·m/s');
  await app.evaluate(() => window.bitslice.slice([10, -500], [10, -100]));
  await app.evaluate(() => window.bitslice.step(6));
  await expect(reading(app, 'Momentum up')).toContainText('−60 kg·m/s');
  await app.evaluate(() => window.bitslice.seek(6));
  await expect(reading(app, 'Momentum up')).toContainText('−10 kg·m/s');

  await app.getByRole('button', { name: 'Lines' }).click();
  await app.getByRole('checkbox', { name: 'Speed' }).click();
  await app.getByRole('checkbox', { name: 'All bodies' }).click();
  await expect(reading(app, 'All bodies: speed')).toContainText('1 m/s');
  await expectAccessible(app, '[role=tabpanel][aria-label=Plots]');

  const other = await freshPage(await app.evaluate(() => window.bitslice.link('start')));
  await expect(chartOf(other)).toBeVisible();
  expect((await sceneOf(other)).plots).toEqual([
    { quantities: ['momentumX', 'momentumUp', 'speed'], bodies: ['crate'], total: true },
  ]);
});

test('a plot names a piece by its label, and reads as the inspector does in either units', async ({
  app,
}) => {
  const [floor, crate] = DROP.bodies;
  const plots = [{ quantities: ['height'], bodies: ['crate.1'], total: true }];
  await openScene(app, { ...DROP, bodies: [floor, { ...crate, label: 'Cargo' }], plots });
  await app.evaluate(() => window.bitslice.slice([0, -500], [0, -100]));
  await app.getByRole('button', { name: 'Move', exact: true }).click();
  await clickAt(app, [25, -400]);
  await app.getByRole('tab', { name: 'Body' }).click();
  const position = app.getByRole('textbox', { name: 'Position y' });
  await expect(position).toHaveValue('4');
  await expect(reading(app, 'Cargo.1')).toHaveText('Cargo.14 m');

  await app.getByRole('button', { name: 'Matter.js units' }).click();
  await expect(position).toHaveValue('-400');
  await expect(reading(app, 'Cargo.1')).toHaveText('Cargo.1−400 px');
});

test('on Matter a plot offers the precise engine, which may fail to load and be tried again', async ({
  app,
  context,
  problems,
}) => {
  await openScene(app, { ...DROP, plots: [{ quantities: ['totalEnergy'] }] }, 10);
  const offer = app.getByRole('button', { name: 'Use the precise engine' });
  const engine = async () => (await sceneOf(app)).world.engine;
  await expect(app.getByText(/On Matter.js, .*energy/)).toBeVisible();

  for (const blocked of [/\.js\b/, /\.wasm$/]) {
    await context.route(blocked, (route) => route.abort());
    await offer.click();
    const alert = app.getByRole('alert').filter({ hasText: 'could not be loaded' });
    await expect(alert).toBeVisible();
    expect(await engine()).toBe('matter');
    expect(await stepOf(app)).toBe(10);
    await context.unroute(blocked);
    await app.getByRole('button', { name: /dismiss/i }).click();
  }
  expect(problems.splice(0).filter((text) => !text.includes('ERR_FAILED'))).toEqual([]);

  await offer.click();
  await expect(offer).toBeHidden();
  expect(await engine()).toBe('box2d');
  await app.getByRole('button', { name: 'Undo' }).click();
  await expect(offer).toBeVisible();
});

test('Box2D and uPlot are fetched only when a scene asks, even in a malformed locale', async ({
  page,
}) => {
  const fetched: string[] = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  await page.addInitScript(() =>
    Object.defineProperty(Navigator.prototype, 'language', { get: () => 'en-US@posix' }),
  );
  await openApp(page);
  expect(fetched.join()).not.toMatch(/box2d|uplot/i);
  await openScene(page, projectile, 5);
  await expect(chartOf(page).locator('canvas')).toBeVisible();
  expect(fetched.join()).toMatch(/Box2D.*\.wasm/);
});

test("Box2D's fallback build stands in for the fast one, with Node's result", async ({
  app,
  context,
}) => {
  await context.route(/deluxe.*\.wasm$/, (route) => route.fulfill({ body: 'not WebAssembly' }));
  await openScene(app, cradle, 120);
  const { bodies } = await app.evaluate(() => window.bitslice.state());
  expect(JSON.stringify(bodies)).toBe(JSON.stringify((await simulate(cradle)).step(120).bodies()));
});

test('each overlay draws, and is saved in the scene and in a PNG', async ({ app }) => {
  const falling = { id: 'ball', shape: { type: 'circle', radius: 20 }, position: [200, -1500] };
  await openScene(app, { ...DROP, bodies: [...DROP.bodies, falling] }, 90);
  const plain = await savedPicture(app);
  await app.getByRole('button', { name: 'Overlays' }).click();
  await expect(app.getByRole('menuitemcheckbox').first()).toBeFocused();
  await expectAccessible(app, '[role=menu]');
  for (const item of await app.getByRole('menuitemcheckbox').all()) {
    const before = await picture(app);
    await item.click();
    await expect(item).toBeChecked();
    await expect.poll(() => picture(app)).not.toBe(before);
  }

  await app.getByRole('menuitem', { name: 'Measure a distance' }).click();
  await mouseDrag(app, [
    [-398, -2],
    [-200, -100],
    [0, -300],
  ]);
  await app.getByRole('button', { name: 'Overlays' }).click();
  // The last of those items was the switch to Matter's units.
  await expect(app.getByRole('menuitem', { name: '(500 px · 0.644 rad)' })).toBeVisible();
  await app.getByRole('menuitemcheckbox', { name: 'Matter.js units' }).click();
  const removal = app.getByRole('menuitem', { name: 'Remove the ruler (5.00 m · 36.9°)' });
  await expect(removal).toBeVisible();
  expect((await sceneOf(app)).overlays).toEqual({
    velocity: true,
    trails: true,
    centres: true,
    contacts: true,
    grid: true,
    forces: true,
    ruler: [
      [-400, 0],
      [0, -300],
    ],
  });
  await removal.click();
  await expect.poll(async () => (await sceneOf(app)).overlays.ruler).toBeUndefined();
  expect((await savedPicture(app)).equals(plain)).toBe(false);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger selects a span', async ({ app }) => {
    await openScene(app, projectile, 120);
    const session = await app.context().newCDPSession(app);
    for (const [type, share] of [
      ['touchStart', 0.1],
      ['touchMove', 0.4],
      ['touchMove', 0.55],
    ] as const) {
      const [x, y] = await across(chartOf(app), share);
      await session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(reading(app, 'Velocity up')).toContainText('−9.81 m/s²');
    await expectNoSidewaysScroll(app);
  });
});
