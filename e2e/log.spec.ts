import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { logRows, phaseButton } from './support/log';
import { clickAt, hoverAt } from './support/pointer';
import { expect, openScene, PHONE, test } from './support/test';
import { savedBy } from './support/work';

const box = (width: number, height: number) => ({ type: 'box', width, height });
const ball = (radius: number) => ({ type: 'circle', radius });

/** The crate lands at once. The ball falls through a sensor, and the ghost through the floor. */
const DROPS = {
  version: 1,
  filters: [
    { name: 'cargo', category: 2 },
    { name: 'spirit', mask: 0 },
  ],
  bodies: [
    { id: 'floor', shape: box(800, 40), position: [400, 520], static: true },
    { id: 'gate', shape: box(100, 10), position: [400, 420], static: true, sensor: true },
    { id: 'crate', shape: box(80, 80), position: [200, 455], filter: 'cargo' },
    { id: 'ball', label: '=1+1, "é"', shape: ball(10), position: [400, 365] },
    { id: 'ghost', shape: ball(10), position: [600, 310], filter: 'spirit' },
  ],
};

/** A sensor that spins through a ring of pegs, making some 200 entries a step. */
const BUSY = {
  version: 1,
  world: { gravity: [0, 0] },
  bodies: [
    { id: 'hub', shape: ball(5), static: true },
    { id: 'arm', shape: box(220, 40), sensor: true, angularVelocity: 90 },
    ...Array.from({ length: 200 }, (_, index) => {
      const angle = (index * Math.PI) / 100;
      return {
        id: `peg-${index}`,
        shape: ball(1),
        position: [100 * Math.cos(angle), 100 * Math.sin(angle)],
        static: true,
      };
    }),
  ],
};

const step = (page: Page, count: number) => page.evaluate((n) => window.bitslice.step(n), count);
const events = (page: Page) => page.evaluate(() => window.bitslice.events());
const currentStep = (page: Page) => page.evaluate(async () => (await window.bitslice.state()).step);

async function exportLog(page: Page, format: string) {
  await page.getByRole('button', { name: 'Export the log' }).click();
  return String(await savedBy(page, () => page.getByRole('menuitem', { name: format }).click()));
}

test('the log shows start, ongoing and end, and an ongoing contact is one row that grows', async ({
  app,
}) => {
  await openScene(app, DROPS, 24);
  await expect(logRows(app)).toHaveText([
    /^0\.3\d s end =1\+1, "é" gate sensor 0\.\d\d s, separated$/,
    /^0\.2\d s start =1\+1, "é" gate sensor 2\.\d\d m\/s$/,
    '0.10 s ongoing crate floor solid for 0.30 s',
    /^0\.10 s start crate floor solid 1\.0\d m\/s$/,
  ]);
  await expect(app.getByRole('group', { name: 'Phases' })).toHaveText('start 2ongoing 1end 1');

  const ongoing = logRows(app).filter({ hasText: 'ongoing crate' });
  await step(app, 60);
  await expect(ongoing).toHaveText(/for 1\.30 s$/);

  // While paused.
  await app.evaluate(() => window.bitslice.setFilter('cargo', { mask: 0 }));
  await expect(logRows(app).first()).toHaveText(
    '1.40 s end crate floor solid 1.30 s, filter edited',
  );
  await expect(ongoing).toHaveCount(0);
});

test('events, contacts and onContact tell a script the same story', async ({ app }) => {
  await openScene(app, DROPS);
  const told = await app.evaluate(async () => {
    const { bitslice } = window;
    const heard: unknown[] = [];
    bitslice.onContact((event) => heard.push(event));
    await bitslice.step(7);
    const contacts = await bitslice.contacts();
    await bitslice.removeBody('crate');
    await bitslice.seek(0);
    await bitslice.seek(7);
    return { heard, contacts, events: await bitslice.events() };
  });
  const pair = { a: 'crate', b: 'floor', sensor: false };
  const start = { ...pair, step: 6, phase: 'start' };
  const end = { ...pair, step: 7, phase: 'end' };
  expect(told.contacts).toEqual([{ ...pair, since: 6 }]);
  expect(told.events).toEqual([start, { ...end, steps: 1, reason: 'removed' }]);
  expect(told.heard).toMatchObject([start, { ...pair, step: 7, phase: 'ongoing' }, end]);
});

test('rows can be narrowed, cleared and exported, and the data stays whole', async ({ app }) => {
  await openScene(app, DROPS, 24);
  const all = await events(app);
  const showAll = app.getByRole('button', { name: 'Show all rows' });
  const options = app.getByRole('button', { name: 'Log options' });

  await phaseButton(app, 'start').click();
  await expect(logRows(app)).toHaveText([/start =1/, /start crate/]);
  await app.getByLabel('Search the log').fill('GATE');
  await expect(logRows(app)).toHaveText([/start =1/]);
  await app.getByLabel('Search the log').fill('nobody');
  await showAll.click();

  await options.click();
  await app.getByLabel('Only bodies with the filter').selectOption('cargo');
  await expect(logRows(app)).toHaveText([/ongoing crate/, /start crate/]);
  await app.getByLabel('Only bodies with the filter').selectOption('Any filter');
  await app.getByLabel('Only the selected body').check();
  await expect(app.getByRole('log')).toContainText('Select a body');
  await app.getByRole('button', { name: 'Move', exact: true }).click();
  await clickAt(app, [200, 460]);
  await expect(logRows(app)).toHaveText([/ongoing crate/, /start crate/]);

  await app.getByRole('button', { name: 'Clear', exact: true }).click();
  await expect(logRows(app)).toHaveText([/ongoing crate/]);
  await expect(phaseButton(app, 'start')).toHaveText('start 0');
  expect(await events(app)).toEqual(all);
  expect(JSON.parse(await exportLog(app, 'JSON'))).toMatchObject(all);
  const csv = await exportLog(app, 'CSV');
  expect(csv.trimEnd().split('\r\n')).toHaveLength(1 + all.length);
  expect(csv).toContain(`,"'=1+1, ""é""",`);

  await app.getByRole('button', { name: 'Restart' }).click();
  await step(app, 24);
  await expect(phaseButton(app, 'start')).toHaveText('start 2');
});

test('one pair can be isolated, by a search or from its row', async ({ app }) => {
  const shelf = (id: string, x: number) => ({
    id,
    shape: box(200, 20),
    position: [x, 20],
    static: true,
    filter: 'floor',
  });
  await openScene(
    app,
    {
      version: 1,
      filters: [{ name: 'floor' }],
      bodies: [
        shelf('floor', -100),
        shelf('ramp', 100),
        { id: 'ball-2', shape: box(40, 20) },
        { id: 'ball-20', shape: box(40, 20), position: [-100, 0] },
      ],
    },
    10,
  );
  const search = app.getByLabel('Search the log');
  await phaseButton(app, 'ongoing').click();
  await expect(logRows(app)).toHaveCount(3);
  await search.fill('ball-2 floor');
  await expect(logRows(app)).toHaveText([/ball-2 floor/]);

  await search.fill('ball');
  const row = logRows(app).filter({ hasText: 'ball-2 ramp' });
  await row.getByRole('button', { name: 'Only this pair' }).click();
  await expect(logRows(app)).toHaveText([/ball-2 ramp/]);
  expect(await currentStep(app)).toBe(10);
  await expectAccessible(app, ':has(> * > [role=log])');
  await app.getByRole('button', { name: 'Show all pairs' }).click();
  await expect(logRows(app)).toHaveCount(3);

  await app.getByRole('log').getByRole('grid').press('End');
  await app.keyboard.press('Tab');
  await app.keyboard.press('Enter');
  await expect(logRows(app)).toHaveCount(1);
});

test('a row and its bodies mark each other, and a click or Enter goes to its moment', async ({
  app,
}) => {
  await openScene(app, DROPS, 24);
  const [landing, entering] = await events(app);
  const picture = () =>
    app
      .getByLabel('Scene', { exact: true })
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await expect(logRows(app)).toHaveCount(4);
  const plain = await picture();
  await logRows(app).nth(1).hover();
  await expect.poll(async () => (await picture()) === plain).toBe(false);
  await phaseButton(app, 'end').hover();
  await expect.poll(async () => (await picture()) === plain).toBe(true);

  const unmarked = 'rgba(0, 0, 0, 0)';
  await hoverAt(app, [200, 460]);
  await expect(logRows(app).last()).not.toHaveCSS('background-color', unmarked);
  await expect(logRows(app).first()).toHaveCSS('background-color', unmarked);

  await logRows(app).nth(1).click();
  await expect.poll(() => currentStep(app)).toBe(entering!.step);
  await expect(logRows(app).first()).toContainText('ongoing =1');
  await app.keyboard.press('End');
  await app.keyboard.press('Enter');
  await expect.poll(() => currentStep(app)).toBe(landing!.step);
});

test('a pair that passes through gets a row only on request, with the way to Why?', async ({
  app,
}) => {
  await openScene(app, DROPS, 60);
  const all = await events(app);
  const passed = logRows(app).filter({ hasText: 'passed through' });
  await expect(logRows(app).first()).toContainText('ongoing =1');
  await expect(passed).toHaveCount(0);

  await app.getByRole('switch', { name: 'Passed through' }).check();
  await app.evaluate(() => window.bitslice.seek(0));
  await step(app, 60);
  await expect(passed).toHaveText(/floor ghost solid spirit's mask leaves out default/);
  expect(await events(app)).toEqual(all);
  await app.getByRole('button', { name: 'Log options' }).click();
  await expectAccessible(app, ':has(> * > [role=log])');
  await app.keyboard.press('Escape');

  await passed.getByRole('button', { name: 'Why?' }).click();
  await expect(app.getByRole('region', { name: 'Why?' })).toContainText(/spirit's mask leaves out/);
  expect(await currentStep(app)).toBe(60);
});

test('a full log draws few rows, holds still when scrolled, and folds its flicker', async ({
  app,
}) => {
  await openScene(app, BUSY, 540);
  const log = app.getByRole('log');
  const follow = app.getByRole('button', { name: 'Follow newest' });
  await expect(app.getByText(/Oldest entries dropped: [\d,]+/)).toBeVisible();
  await expect(log.getByRole('grid')).toHaveAttribute('aria-rowcount', /^100\d\d\d$/);
  await expect(logRows(app).first()).toContainText('9.00 s');
  expect(await logRows(app).count()).toBeLessThan(30);

  await log.hover();
  await app.mouse.wheel(0, 24_000);
  await expect(logRows(app).first()).toHaveAttribute('aria-rowindex', '995');
  const held = await logRows(app).allTextContents();
  await step(app, 30);
  await expect(logRows(app).first()).not.toHaveAttribute('aria-rowindex', '995');
  await expect(logRows(app)).toHaveText(held);
  await expect(logRows(app).nth(7)).toBeInViewport();
  await follow.click();
  await expect(logRows(app).first()).toContainText('9.50 s');
  await expect(follow).toBeHidden();

  // After a rewind the rows are built again, from a log that has lost this contact's start.
  await app.evaluate(() => window.bitslice.seek(555));
  await app.getByLabel('Search the log').fill('hub');
  await expect(logRows(app)).toHaveText([/ongoing arm hub sensor for 9\.23 s/]);

  await app.getByLabel('Search the log').fill('peg-199');
  await app.getByRole('switch', { name: 'Fold flicker' }).check();
  await expect(logRows(app).filter({ hasNotText: 'ongoing' })).toHaveText([
    /flicker arm peg-199 sensor ×\d+/,
  ]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the log fits, and a tap goes to the moment of a row', async ({ app }) => {
    await openScene(app, DROPS, 24);
    await app.getByRole('tab', { name: 'Contacts' }).tap();
    await app.getByRole('button', { name: 'Log options' }).tap();
    await app.getByRole('switch', { name: 'Passed through' }).tap();
    await app.getByRole('button', { name: 'Log options' }).tap();
    await step(app, 20);
    await expect(logRows(app).first().getByRole('button', { name: 'Why?' })).toBeInViewport({
      ratio: 1,
    });
    await expectNoSidewaysScroll(app);

    await logRows(app).filter({ hasText: 'start crate' }).tap();
    await expect.poll(() => currentStep(app)).toBe(6);
  });
});
