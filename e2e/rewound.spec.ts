import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { bodyState, FLOOR, openStage, press } from './support/editor';
import { GAME } from './support/filters';
import { clickAt, mouseDrag } from './support/pointer';
import { expect, openScene, test } from './support/test';
import { button, crateScene, idsOf, savedBy, sceneOf, stateOf } from './support/work';

const seek = (page: Page, step: number) => page.evaluate((to) => window.bitslice.seek(to), step);

async function collidingPairs(page: Page): Promise<string[]> {
  const { filters } = await sceneOf(page);
  return filters.flatMap((a, index) =>
    filters
      .slice(index)
      .filter((b) => a.mask & b.category && b.mask & a.category)
      .map((b) => [a.name, b.name].sort().join()),
  );
}

/** The crate is cut at step 60 of 120, and the cursor is at step 30. */
async function rewindPastCut(page: Page, extras = {}): Promise<void> {
  await openScene(page, { ...crateScene('Crate'), ...extras }, 60);
  await page.evaluate(() => window.bitslice.slice([400, 400], [400, 700]));
  await page.evaluate(() => window.bitslice.step(60));
  await seek(page, 30);
}

async function expectCutAtEnd(page: Page): Promise<void> {
  await press(page, 'Go to the end');
  await expect.poll(async () => (await stateOf(page)).step).toBe(120);
  expect(await idsOf(page)).toEqual(['floor', 'crate.1', 'crate.2']);
}

test('panels say that they show the past, and a preview there lists the real change', async ({
  app,
}) => {
  await openScene(app, GAME, 10);
  await app.evaluate(() => window.bitslice.setFilter('enemy', { mask: 15 }));
  await press(app, 'Back one frame');
  await expect(app.getByText('This is the past, before 1 later edit.')).toBeVisible();
  await expect(app.getByText('A later edit has already changed this.').first()).toBeVisible();
  await expectAccessible(app);

  const before = await collidingPairs(app);
  await app.getByRole('columnheader', { name: /enemy/ }).click();
  await press(app, 'Delete…');
  await app.getByRole('button', { name: /^Show all/ }).click();
  await expect(app.getByRole('dialog').getByText('After the later edits:')).toBeVisible();
  const listed = await app.getByRole('dialog').getByRole('listitem').count();
  await press(app, 'Delete');
  await expect(app.getByText('That brought 1 later edit forward to now.')).toBeVisible();
  const after = await collidingPairs(app);
  expect(listed).toBe(
    [...before, ...after].filter((pair) => before.includes(pair) !== after.includes(pair)).length,
  );
  await expect(app.getByText('This is the past')).toBeHidden();
});

test('a new box and the inspector use the filter that is shown, whatever it is renamed', async ({
  app,
}) => {
  await openScene(app, GAME, 10);
  for (const [name, to] of [
    ['enemy', 'foe'],
    ['boss', 'enemy'],
  ]) {
    await app
      .getByRole('rowheader', { name: new RegExp(`^${name}`) })
      .first()
      .click();
    const unfold = button(app, 'Show the values');
    if (await unfold.isVisible()) await unfold.click();
    await app.getByLabel('Filter name').fill(to);
    await app.keyboard.press('Enter');
  }
  const filterOf = async (id: string) =>
    (await sceneOf(app)).bodies.find((body) => body.id === id).filter;
  await seek(app, 2);
  await press(app, 'Box');
  await app.getByLabel('Filter for new things').selectOption('enemy');
  await clickAt(app, [480, 500]);
  expect(await filterOf('box')).toBe('foe');
  await expect(app.getByLabel('Filter for new things')).toHaveValue('foe');

  await press(app, 'Undo');
  await press(app, 'Move');
  await clickAt(app, [100, 520]);
  await app.getByRole('tab', { name: 'Body' }).click();
  await app.getByLabel('Filter', { exact: true }).selectOption('enemy');
  expect(await filterOf('hero')).toBe('foe');
});

test('an edit that drops a later cut says so, and can be taken back', async ({ app }) => {
  await rewindPastCut(app);
  await app.getByRole('checkbox', { name: 'default mask bit 3', exact: true }).dblclick();
  await expect(app.getByText('That dropped 1 later cut.')).toBeVisible();
  await press(app, 'Undo to before that');
  await expectCutAtEnd(app);
});

test('a swipe that is cancelled leaves the later cuts', async ({ app }) => {
  await rewindPastCut(app, { knife: { swipe: true } });
  await mouseDrag(
    app,
    [
      [320, 520],
      [480, 520],
    ],
    {
      async beforeRelease() {
        await expect(app.getByText('That dropped 1 later cut.')).toBeVisible();
        await app.keyboard.press('Escape');
      },
    },
  );
  await expect(app.getByText('That dropped')).toBeHidden();
  await expectCutAtEnd(app);
});

test('exports cover the whole run, and leave the cursor where it is', async ({ app }) => {
  await rewindPastCut(app, { plots: [{ quantities: ['speed'], bodies: [] }] });
  await press(app, 'Lines');
  await app.getByRole('checkbox', { name: 'crate' }).click();
  await app.keyboard.press('Escape');
  const plot = String(await savedBy(app, () => press(app, 'CSV')))
    .trim()
    .split('\n');
  expect(plot).toHaveLength(1 + 121);

  await app.getByRole('tab', { name: 'Contacts' }).click();
  await press(app, 'Export the log');
  const log = await savedBy(app, () => app.getByRole('menuitem', { name: /as CSV/ }).click());
  expect((await stateOf(app)).step).toBe(30);
  await seek(app, 120);
  const events = await app.evaluate(() => window.bitslice.events());
  expect(events.at(-1).step).toBeGreaterThan(30);
  expect(String(log).trim().split('\n')).toHaveLength(1 + events.length);
});

test('Restart says that it drops edits to pieces, and offers to keep them', async ({ app }) => {
  await rewindPastCut(app);
  await seek(app, 120);
  await app.evaluate(() => window.bitslice.removeBody('crate.1'));
  await press(app, 'Restart');
  await expect(app.getByText(/dropped 1 edit to their pieces/)).toBeVisible();
  await press(app, 'Keep as start');
  await expect
    .poll(async () => (await sceneOf(app)).bodies.map(({ id }) => id))
    .toEqual(['floor', 'crate.2']);
});

test('a handle dragged after a run changes the size, and not where the body starts', async ({
  app,
}) => {
  const crate = {
    id: 'crate',
    shape: { type: 'box', width: 100, height: 100 },
    position: [300, 100],
  };
  await openStage(app, { bodies: [FLOOR, crate] });
  await app.evaluate(() => window.bitslice.step(120));
  const [x, y] = (await bodyState(app, 'crate')).centre;
  await press(app, 'Move');
  await clickAt(app, [x, y]);
  await mouseDrag(app, [
    [x + 50, y - 50],
    [x + 90, y - 90],
  ]);
  await press(app, 'Restart');
  const [, resized] = (await sceneOf(app)).bodies;
  expect(resized.shape.width).toBeGreaterThan(120);
  expect(resized.position).toEqual([300, 100]);
});
