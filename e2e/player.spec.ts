import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Frame, Page } from '@playwright/test';
import { writeFragment } from '../src/formats/link/link';
import { parseScene } from '../src/scene/schema/parse';
import { embedSnippet } from '../src/ui/share/embed';
import { expectAccessible } from './support/accessibility';
import { clickAt, mouseDrag, toScreen } from './support/pointer';
import { expect, openApp, test } from './support/test';
import { button, sceneOf } from './support/work';

const LAB = {
  version: 1,
  title: 'A swing',
  notes: 'Pull the bob aside.',
  bodies: [
    { id: 'bob', shape: { type: 'circle', radius: 30 }, position: [300, 300] },
    {
      id: 'floor',
      shape: { type: 'box', width: 600, height: 40 },
      position: [300, 420],
      static: true,
    },
  ],
  joints: [{ id: 'rod', type: 'rod', a: 'bob', anchorA: [0, 0], anchorB: [300, 100], length: 200 }],
  plots: [{ bodies: ['bob'], quantities: ['x'] }],
  controls: [{ label: 'Length', target: 'rod', field: 'length', min: 100, max: 250, step: 10 }],
  player: { panels: ['plots'] },
};

function playerLink(playing: boolean): string {
  const recording = { start: parseScene(LAB), run: [], end: 0 };
  return `?view=player#${writeFragment({ recording, playing })}`;
}

/** Bytes that the page itself has fetched. */
function scriptLoaded(page: Page): Promise<number> {
  return page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, { decodedBodySize }) => sum + decodedBodySize, 0),
  );
}

const stepOf = (frame: Frame): Promise<number> =>
  frame.evaluate(async () => (await window.bitslice.state()).step);

test('a visitor drags, slides and keeps runs, and can neither edit nor fill My scenes', async ({
  page,
}) => {
  await openApp(page, playerLink(false));
  const authors = await sceneOf(page);
  await expect(page.getByRole('heading', { name: 'A swing' })).toBeVisible();
  await expect(page.getByText(LAB.notes)).toBeVisible();
  await expect(button(page, 'Keep run')).toBeVisible();
  await expect(button(page, 'Remove this plot')).toBeHidden();
  await expectAccessible(page);

  await clickAt(page, [300, 300]);
  for (const key of [
    'Delete',
    'Control+d',
    'Control+x',
    'Control+v',
    'ArrowLeft',
    'Shift+F10',
    'b',
    'k',
  ])
    await page.keyboard.press(key);
  await page.mouse.click(...(await toScreen(page, [300, 300])), { button: 'right' });
  await mouseDrag(page, [
    [200, 420],
    [200, 250],
  ]);
  await mouseDrag(page, [
    [200, 300],
    [400, 300],
  ]);
  await expect(page.getByRole('menu')).toBeHidden();
  expect(await sceneOf(page)).toEqual(authors);
  expect((await page.evaluate(() => window.bitslice.state())).bodies).toHaveLength(2);

  // In the editor, Shift would lengthen the rod.
  await page.keyboard.down('Shift');
  await mouseDrag(page, [
    [300, 300],
    [500, 300],
  ]);
  await page.keyboard.up('Shift');
  await expect.poll(async () => (await sceneOf(page)).bodies[0]!.position[0]).toBeCloseTo(441.4, 0);
  expect((await sceneOf(page)).joints).toEqual(authors.joints);

  await page.getByRole('slider', { name: 'Length' }).press('End');
  await page.evaluate(() => window.bitslice.step(60));
  await button(page, 'Keep run').click();
  await button(page, 'Trials (1)').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'CSV').click(),
  ]);
  expect(
    readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\n').length,
  ).toBeGreaterThan(1);
  const visitors = await sceneOf(page);
  expect(visitors.joints).toMatchObject([{ length: 250 }]);

  await button(page, 'Reset all').click();
  await expect.poll(() => sceneOf(page)).toEqual(authors);
  await button(page, 'Undo').click();
  await expect.poll(() => sceneOf(page)).toEqual(visitors);

  const titleSize = () =>
    page.locator('header h1').evaluate((h1) => parseFloat(getComputedStyle(h1).fontSize));
  const usualSize = await titleSize();
  await button(page, 'Plots').click();
  const axisWidth = () => page.locator('.u-over').evaluate((over: HTMLElement) => over.offsetLeft);
  await expect.poll(axisWidth).toBeGreaterThan(0);
  const usualWidth = await axisWidth();
  await button(page, 'Full screen').click();
  await expect.poll(titleSize).toBeGreaterThan(1.4 * usualSize);
  await expect.poll(axisWidth).toBeGreaterThan(1.3 * usualWidth);
  await button(page, 'Leave full screen').click();

  await page.reload();
  await expect(button(page, 'Keep run')).toBeVisible();
  await page.waitForFunction(() => 'bitslice' in window);
  expect(await sceneOf(page)).toEqual(authors);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  const playersScript = await scriptLoaded(page);
  await button(page, 'Bring back').click();
  await expect.poll(() => sceneOf(page)).toEqual({ ...authors, trials: visitors.trials });

  const link = page.url();
  await page.goto(link.slice(0, -12));
  await expect(page.getByRole('alert')).toContainText('This scene could not be opened');
  await page.goto(link);
  await page.getByRole('slider', { name: 'Length' }).press('Home');
  await expect.poll(async () => (await sceneOf(page)).joints).toMatchObject([{ length: 100 }]);
  await page.getByRole('link', { name: 'Open in the editor' }).click();
  await expect(button(page, 'Share')).toBeVisible();
  await expect(button(page, 'Keep run')).toBeVisible();
  await expect(button(page, 'Move')).toHaveAttribute('aria-pressed', 'true');
  expect((await sceneOf(page)).joints).toMatchObject([{ length: 100 }]);
  expect(await scriptLoaded(page)).toBeGreaterThan(playersScript);
});

test.describe('in a frame of another origin, with storage blocked', () => {
  test.use({ hasTouch: true });

  test('the host keeps its focus and scrolling, and time stops out of view', async ({
    page,
    baseURL,
    problems,
  }) => {
    const html = `<!doctype html><link rel="icon" href="data:,"><input autofocus aria-label="Answer"><br>
      ${embedSnippet(baseURL + playerLink(true), LAB.title)}<div style="height: 3000px"></div>`;
    const host = createServer((_, response) =>
      response.setHeader('Content-Type', 'text/html').end(html),
    );
    await once(host.listen(0, '127.0.0.1'), 'listening');
    const hostUrl = `http://127.0.0.1:${(host.address() as AddressInfo).port}/`;
    await page.addInitScript(() => {
      const get = (): never => {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      };
      for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches'])
        Object.defineProperty(window, name, { get });
    });
    await page.goto(hostUrl).finally(() => host.close().closeAllConnections());
    expect(problems.splice(0)).toEqual([`Request to another origin: ${hostUrl}`]);
    const frame = (await (await page.waitForSelector('iframe')).contentFrame())!;
    await frame.waitForFunction(() => 'bitslice' in window);
    await expect(frame.getByRole('slider', { name: 'Length' })).toBeVisible();
    await expect(page.getByLabel('Answer')).toBeFocused();
    const canvas = (await frame.getByRole('application').boundingBox())!;
    expect(canvas.width * canvas.height).toBeGreaterThan(0.55 * 800 * 500);

    const scrolled = () => page.evaluate(() => scrollY);
    const scrollTo = (top: number) => page.evaluate((y) => window.scrollTo(0, y), top);
    const floorOnScreen = () => frame.evaluate(() => window.bitslice.toScreen([0, 400]));
    const framed = await floorOnScreen();
    const devtools = await page.context().newCDPSession(page);
    await page.mouse.move(100, 300);
    await page.mouse.wheel(0, 100);
    await expect.poll(scrolled).toBe(100);
    for (const [index, y] of [300, 280, 260, 240, 220].entries()) {
      const type = index === 0 ? 'touchStart' : 'touchMove';
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: 100, y }] });
    }
    await expect.poll(scrolled).toBeGreaterThan(140);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    expect(await floorOnScreen()).toEqual(framed);

    // The steps stand still for as many frames of the host as would have moved them on.
    await scrollTo(2000);
    const stepsInTenFrames = async (): Promise<number> => {
      const before = await stepOf(frame);
      await page.evaluate(async () => {
        for (let count = 0; count < 10; count++) await new Promise(requestAnimationFrame);
      });
      return (await stepOf(frame)) - before;
    };
    await expect.poll(stepsInTenFrames).toBe(0);
    await scrollTo(0);
    await expect.poll(stepsInTenFrames).toBeGreaterThan(0);

    await page.mouse.click(100, 300);
    await page.mouse.wheel(0, 100);
    await expect.poll(floorOnScreen).not.toEqual(framed);
    expect(await scrolled()).toBe(0);
    await page.getByLabel('Answer').click();
    await page.mouse.move(100, 300);
    await page.mouse.wheel(0, 100);
    await expect.poll(scrolled).toBe(100);
    await expect(frame.getByRole('alert')).toBeHidden();
  });
});
