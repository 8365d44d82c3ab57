import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { filterOf, GAME } from './support/filters';
import { clickAt } from './support/pointer';
import { expect, openScene, PHONE, test } from './support/test';
import { button, sceneOf } from './support/work';

const bit = (page: Page, name: string) => page.getByRole('checkbox', { name, exact: true });
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const maskOf = async (page: Page, name: string) => (await filterOf(page, name))?.mask;

async function type(page: Page, name: string, text: string) {
  await field(page, name).fill(text);
  await page.keyboard.press('Enter');
}

test.beforeEach(({ app }) => openScene(app, GAME));

test('a drag paints a run as one undo step, and a modifier leaves one bit', async ({ app }) => {
  await bit(app, 'shot mask bit 0: default').hover();
  await app.mouse.down();
  await bit(app, 'shot mask bit 5').hover();
  await bit(app, 'shot mask bit 4').hover();
  await app.mouse.up();
  await expect.poll(() => maskOf(app, 'shot')).toBe(0b11111);
  await button(app, 'Undo').click();
  await expect.poll(() => maskOf(app, 'shot')).toBe(0b100);

  await bit(app, 'hero mask bit 0: default').hover();
  await app.mouse.down();
  await bit(app, 'hero mask bit 3: shot').hover();
  await expect.poll(() => maskOf(app, 'hero')).toBe(0);
  await app.keyboard.press('Escape');
  await app.mouse.up();
  await expect.poll(() => maskOf(app, 'hero')).toBe(0b101);

  await bit(app, 'hero mask bit 31').click({ modifiers: ['Shift'] });
  await expect.poll(() => maskOf(app, 'hero')).toBe(0x80000000);
  const whole = app.getByRole('group', { name: 'Mask bits' });
  for (const [name, mask] of [
    ['Invert', 0x7fffffff],
    ['None', 0],
    ['All', 0xffffffff],
  ] as const) {
    await whole.getByRole('button', { name }).click();
    await expect.poll(() => maskOf(app, 'hero')).toBe(mask);
  }
});

test('the grid is one tab stop, with arrows and space', async ({ app }) => {
  await button(app, 'How the grid works').press('Tab');
  await expect(bit(app, 'default category bit 0: default')).toBeFocused();
  for (const key of [
    'ArrowDown',
    'ArrowDown',
    'ArrowDown',
    'ArrowRight',
    'Space',
    'End',
    'Space',
  ]) {
    await app.keyboard.press(key);
  }
  await expect(bit(app, 'hero mask bit 31')).toBeInViewport();
  await expect.poll(() => maskOf(app, 'hero')).toBe(0x80000007);
  await app.keyboard.press('Tab');
  await expect(app.getByRole('grid').locator(':focus')).toHaveCount(0);
  await app.keyboard.press('Shift+Tab');
  await expect(bit(app, 'hero mask bit 31')).toBeFocused();
  expect((await app.evaluate(() => window.bitslice.state())).playing).toBe(false);
});

test('values are typed in any notation, and a typo creates nothing unasked', async ({ app }) => {
  await app.getByRole('rowheader', { name: 'hero' }).click();
  await type(app, 'Mask', '~shot');
  await expect(field(app, 'Mask')).toHaveValue('0xFFFFFFF7');
  await app.getByLabel('Show values as').selectOption('Signed');
  await expect(field(app, 'Mask')).toHaveValue('-9');
  await app.getByLabel('Show values as').selectOption('Names');

  await type(app, 'Mask', 'default | enmy');
  await expect(app.getByText('Did you mean "enemy"?')).toBeVisible();
  expect((await sceneOf(app)).categories).toHaveLength(4);
  await expectAccessible(app, 'aside');
  await button(app, 'Use “enemy”').click();
  await expect(field(app, 'Mask')).toHaveValue('default | enemy');

  await type(app, 'Mask', 'water | 1');
  await button(app, 'Create “water”').click();
  await expect(bit(app, 'hero mask bit 4: water')).toBeChecked();

  await type(app, 'Packed', '0x80000006');
  await expect.poll(() => filterOf(app, 'hero')).toMatchObject({ category: 0x8000, mask: 6 });
  await app.getByLabel('Group', { exact: true }).fill('-2');
  await app.keyboard.press('Enter');
  await expect(app.getByRole('region', { name: 'Values' })).toContainText('never collide');
});

test('categories and filters are added, moved, combined, assigned and deleted', async ({ app }) => {
  const dialog = app.getByRole('dialog');
  await button(app, 'Add category').click();
  await type(app, 'Name', '0x10');
  await expect(dialog).toContainText('reads as a number');
  await type(app, 'Name', 'water');
  await expect(app.getByRole('columnheader', { name: 'water, bit 4' })).toBeVisible();

  await app.getByRole('columnheader', { name: 'enemy, bit 2' }).click();
  await field(app, 'Name').fill('foe');
  await dialog.getByLabel('Bit').selectOption('31');
  await button(app, 'Save').click();
  await expect(bit(app, 'hero mask bit 31: foe')).toBeChecked();
  expect(await filterOf(app, 'boss')).toMatchObject({ category: 0x80000000 });

  await app.getByRole('columnheader', { name: 'shot, bit 3' }).click();
  await button(app, 'Delete…').click();
  await expect(dialog).toContainText('It is taken out of the mask of enemy and boss.');
  await expect(dialog).toContainText('The knife stops cutting shot.');
  await expectAccessible(app, 'dialog');
  await button(app, 'Delete').click();
  await expect.poll(() => maskOf(app, 'enemy')).toBe(1);

  await app.getByRole('rowheader', { name: 'hero' }).click();
  await button(app, 'Filter actions').click();
  await app.getByRole('menuitem', { name: 'Combine with…' }).click();
  await dialog.getByLabel('Other filter').selectOption('boss');
  await type(app, 'Name', 'both');
  await expect
    .poll(() => filterOf(app, 'both'))
    .toMatchObject({ category: 0x80000002, mask: 0x80000003 });

  await button(app, 'Move').click();
  await clickAt(app, [250, 520]);
  await app.keyboard.down('Shift');
  await clickAt(app, [700, 520]);
  await app.keyboard.up('Shift');
  await app.getByRole('tab', { name: 'Bits' }).click();
  await app.getByRole('rowheader', { name: 'both' }).click();
  await button(app, 'Assign to the 2 selected bodies').click();
  await type(app, 'Filter name', 'hybrid');
  const bodyFilters = async () => (await sceneOf(app)).bodies.map(({ filter }) => filter);
  await expect.poll(bodyFilters).toEqual(['default', 'hero', 'hybrid', 'hybrid']);

  await button(app, 'Filter actions').click();
  await app.getByRole('menuitem', { name: 'Delete…' }).click();
  await expect(dialog).toContainText('It is used by 2 bodies.');
  await dialog.getByLabel('Move its bodies to').selectOption('boss');
  await button(app, 'Delete').click();
  await expect.poll(bodyFilters).toEqual(['default', 'hero', 'boss', 'boss']);
});

test('the focus and the choice of filter outlast a rename and its undo', async ({ app }) => {
  await button(app, 'Add filter').click();
  await type(app, 'Name', 'coin');
  await expect(bit(app, 'coin category bit 4: coin')).toBeChecked();
  await type(app, 'Filter name', 'gem');
  await expect(app.getByRole('rowheader', { name: 'gem' })).toBeVisible();
  await expect(field(app, 'Filter name')).toBeFocused();

  await bit(app, 'gem mask bit 0: default').press('ControlOrMeta+z');
  await expect(bit(app, 'coin mask bit 0: default')).toBeFocused();
  await expect(field(app, 'Filter name')).toHaveValue('coin');
  await button(app, 'Redo').press('Enter');
  await expect(button(app, 'Redo')).toBeDisabled();
  await expect(button(app, 'Redo')).toBeFocused();
  await button(app, 'Hide the bottom panel').press('Enter');
  await expect(app.getByRole('tab', { name: 'Contacts' })).toBeFocused();
});

test('with 32 categories and 40 filters, the headers stay in view', async ({ app }) => {
  await openScene(app, {
    version: 1,
    categories: Array.from({ length: 32 }, (_, index) => ({ name: `kind ${index}`, bit: index })),
    filters: Array.from({ length: 40 }, (_, index) => ({ name: `filter ${index}` })),
    bodies: [],
  });
  await app.getByLabel('filter 39 mask bit 31: kind 31').click();
  await expect.poll(() => maskOf(app, 'filter 39')).toBe(0x7fffffff);
  await expect(app.getByLabel('kind 31, bit 31')).toBeInViewport({ ratio: 0.9 });
  await expect(app.locator('th', { hasText: 'filter 39' })).toBeInViewport({ ratio: 0.9 });

  await button(app, 'Add category').click();
  await type(app, 'Name', 'one more');
  await expect(app.getByRole('dialog')).toContainText('the limit is 32 categories');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger toggles a bit, and holds one to leave it alone', async ({ app }) => {
    await app.getByRole('tab', { name: 'Bits' }).tap();
    const target = bit(app, 'hero mask bit 1: hero');
    await target.tap();
    await expect.poll(() => maskOf(app, 'hero')).toBe(0b111);

    const { x, y, width, height } = (await target.boundingBox())!;
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
    const devtools = await app.context().newCDPSession(app);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await expect(target).toHaveAttribute('data-held');
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => maskOf(app, 'hero')).toBe(0b10);

    await app.getByRole('rowheader', { name: 'hero' }).tap();
    await expect(field(app, 'Mask')).toHaveValue('0x0002');
  });
});

test('names that begin alike can be told apart, and another scene starts unscrolled', async ({
  app,
}) => {
  const names = ['WALL', 'PLAYER', 'ENEMY', 'PLAYER_BULLET', 'PLAYER_BOMB', 'WATER', 'COIN'].map(
    (name) => `CATEGORY_${name}`,
  );
  await openScene(app, {
    version: 1,
    categories: names.map((name, index) => ({ name, bit: index + 1 })),
    filters: names.map((name) => ({ name, category: name })),
    bodies: [],
  });
  const headings = app.getByRole('columnheader', { name: 'CATEGORY_' });
  const cutOff = () =>
    headings.evaluateAll((all) =>
      all
        .map((heading) => heading.firstElementChild!)
        .filter((name) => name.scrollHeight > name.clientHeight)
        .map((name) => name.textContent),
    );
  await expect(headings.first()).toContainText('…WALL');
  expect(await cutOff()).toEqual([]);
  const rowName = app.getByRole('rowheader').getByText('…PLAYER_BOMB');
  expect(await rowName.evaluate((name) => name.scrollHeight - name.clientHeight)).toBe(0);

  const firstBit = bit(app, 'default category bit 0: default');
  await bit(app, 'The knife cuts bit 31').scrollIntoViewIfNeeded();
  await openScene(app, GAME);
  await expect(firstBit).toBeInViewport();
  await expect(bit(app, 'default category bit 31')).not.toBeInViewport();

  await openScene(app, { version: 1, filters: names.map((name) => ({ name })), bodies: [] });
  await app.getByRole('tab', { name: 'Matrix' }).click();
  await expect(headings.first()).toHaveText('…WALL');
  expect(await cutOff()).toEqual([]);
});
