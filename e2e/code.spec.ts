import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, openScene, PHONE, test } from './support/test';

const SCENE = {
  version: 1,
  categories: [
    { name: 'default', bit: 0 },
    { name: 'crate', bit: 1 },
  ],
  filters: [{ name: 'crate', category: 'crate' }],
  bodies: [{ id: 'crate', shape: { type: 'circle', radius: 20 }, filter: 'crate' }],
};

const BUGGY = `const CAT_ROCK = 0x2, CAT_LASER = 0x4;
const rock = { category: CAT_ROCK, mask: CAT_LASER };
const laser = { category: CAT_LASER, mask: 1 };
const key = { category: CAT_ROCK, mask: config.keyMask };`;

async function paste(page: Page, text: string) {
  await page.getByRole('tab', { name: 'Code' }).click();
  await page.getByRole('radio', { name: 'Paste in' }).click();
  await page.getByLabel("Your game's filter code").fill(text);
}

function filterNames(page: Page) {
  return page.evaluate(async () => (await window.bitslice.scene()).filters.map(({ name }) => name));
}

test('a paste is previewed, applied in one undo step, and copied back once fixed', async ({
  app,
  clipboard,
}) => {
  await openScene(app, SCENE);
  const before = await app.evaluate(() => window.bitslice.scene());
  await paste(app, BUGGY);
  await expect(app.getByText('Found 2 categories and 2 filters.')).toBeVisible();
  await expect(app.getByText(/Warning, line 4.*config\.keyMask/)).toBeVisible();
  await app.getByRole('button', { name: 'Show line 4' }).click();
  expect(
    await app
      .getByLabel("Your game's filter code")
      .evaluate((box: HTMLTextAreaElement) =>
        box.value.slice(box.selectionStart, box.selectionEnd),
      ),
  ).toBe(BUGGY.split('\n')[3]);
  await expect(app.getByText(/rock hits laser, but laser does not hit rock/)).toBeVisible();
  await expect(app.getByText('crate moves from bit 1 to bit 3.')).toBeVisible();
  await expectAccessible(app);
  expect(await app.evaluate(() => window.bitslice.scene())).toEqual(before);

  await app.getByRole('button', { name: 'Apply' }).click();
  await expect(app.getByRole('tab', { name: 'Matrix' })).toHaveAttribute('aria-selected', 'true');
  expect(await filterNames(app)).toEqual(['default', 'crate', 'rock', 'laser']);
  await app.evaluate(() => window.bitslice.undo());
  expect(await app.evaluate(() => window.bitslice.scene())).toEqual(before);
  await app.evaluate(() => window.bitslice.redo());

  await app.getByRole('tab', { name: 'Code' }).click();
  await app.evaluate(() => window.bitslice.setFilter('laser', { mask: 'CAT_ROCK' }));
  await expect(app.getByRole('region', { name: 'Filters for Matter.js' })).toContainText(
    'category: CAT_LASER, mask: CAT_ROCK,',
  );
  await app.getByLabel('Engine', { exact: true }).selectOption('hytopia');
  await expect(app.getByText(/The bits were remapped/)).toBeVisible();
  await expectAccessible(app);
  await app.getByRole('button', { name: 'Copy', exact: true }).click();
  await expect(app.getByRole('button', { name: 'Copied' })).toBeVisible();
  const { code } = await app.evaluate(() => window.bitslice.exportFilters('hytopia'));
  expect(await clipboard.read()).toBe(code);
});

test("the preview says which of HYTOPIA's numberings it took, and offers the other", async ({
  app,
}) => {
  await paste(app, 'const scout = { belongsTo: [CollisionGroup.PLAYER], collidesWith: [] };');
  const categories = app.getByRole('list', { name: 'Categories found' });
  await expect(app.getByText("HYTOPIA's numbering of today")).toBeVisible();
  await expect(categories).toHaveText('PLAYER bit 4');
  await app.getByRole('button', { name: 'Use older' }).click();
  await expect(categories).toHaveText('PLAYER bit 3');
});

test('the API reads code, and refuses what does not fit without changing anything', async ({
  app,
}) => {
  await openScene(app, SCENE);
  expect(
    await app.evaluate(() =>
      window.bitslice.importFilters('var DEBRIS = 16; ash.collisionFilter.category = DEBRIS;'),
    ),
  ).toEqual({
    categories: [{ name: 'DEBRIS', bit: 4 }],
    filters: [{ name: 'ash', category: 16, mask: 0xffffffff, group: 0 }],
    warnings: [expect.stringMatching(/^ash \(line 1\).*a guess/)],
  });
  await expect(app.evaluate(() => window.bitslice.importFilters('('.repeat(101)))).rejects.toThrow(
    /100 deep/,
  );
  expect(await filterNames(app)).toEqual(['default', 'crate', 'ash']);

  const filters = Array.from({ length: 17 }, (_, i) => ({
    name: `kind ${i}`,
    category: 2 << i,
    mask: 2 << i,
  }));
  await openScene(app, { version: 1, filters, bodies: [] });
  await expect(app.evaluate(() => window.bitslice.exportFilters('rapier'))).rejects.toThrow(
    /need 18 bits.*16 available/,
  );
  await app.getByRole('tab', { name: 'Code' }).click();
  await app.getByLabel('Engine', { exact: true }).selectOption('rapier');
  await expect(app.getByRole('alert')).toContainText('need 18 bits');
  await expect(app.getByRole('button', { name: 'Copy', exact: true })).toBeDisabled();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a test scene comes alive, and Undo brings back the one before', async ({ app }) => {
    await openScene(app, SCENE);
    await paste(app, BUGGY);
    await expect(app.getByRole('button', { name: 'Apply' })).toBeInViewport();
    await expectNoSidewaysScroll(app);
    await app.getByRole('button', { name: 'Build a test scene' }).tap();
    await expect
      .poll(() => app.evaluate(async () => (await window.bitslice.events()).length))
      .toBeGreaterThan(0);
    const { bodies } = await app.evaluate(() => window.bitslice.state());
    expect(bodies.filter(({ filter }) => filter === 'laser').length).toBeGreaterThan(2);
    await app.evaluate(() => window.bitslice.undo());
    expect(await filterNames(app)).toEqual(['default', 'crate']);
  });
});
