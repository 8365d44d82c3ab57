import { filterOf } from './support/filters';
import { manyFilters, manyShapes } from './support/large';
import { expect, openScene, test } from './support/test';
import { button, sceneOf } from './support/work';

test('a long reading shows its progress, and Cancel leaves the scene as it was', async ({
  app,
}) => {
  await openScene(app, { version: 1, bodies: [] });
  const before = await sceneOf(app);
  const paste = (text: string) =>
    app.evaluate((svg) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', svg);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  const progress = app.getByRole('progressbar', { name: 'Reading the SVG' });

  await paste(manyShapes(15_000));
  await expect(progress).toHaveAttribute('value');
  expect(await sceneOf(app)).toEqual(before);
  await button(app, 'Cancel').click();
  await expect(progress).toBeHidden();
  await paste(manyShapes(15_000));
  await expect(progress).toBeVisible();
  await app.keyboard.press('Escape');
  await expect(progress).toBeHidden();
  await expect(app.getByRole('alert')).toHaveCount(0);

  await paste(manyShapes(2));
  await expect.poll(async () => (await sceneOf(app)).bodies.length).toBe(2);
});

test('a cancelled reading of code is no error, and can be started again', async ({ app }) => {
  // Its code is held back, so that even a short reading lasts.
  await app.context().route('**/read-*.js', () => {});
  await app.getByRole('tab', { name: 'Code' }).click();
  await app.getByRole('radio', { name: 'Paste in' }).click();
  await button(app, 'Try a sample with a bug').click();
  await button(app, 'Cancel').click();
  await expect(button(app, 'Read again')).toBeVisible();
  await expect(app.getByRole('alert')).toHaveCount(0);

  await app.context().unrouteAll();
  await button(app, 'Read again').click();
  await expect(button(app, 'Apply')).toBeEnabled();
});

test('of many filters, any bit is reached by keys, by its name or by scrolling', async ({
  app,
}) => {
  await openScene(app, manyFilters(256));
  const grid = app.getByRole('grid', { name: 'Collision bits' });
  const bit = (name: string) => grid.getByRole('checkbox', { name, exact: true });
  const height = () => grid.evaluate((table) => table.clientHeight);
  await bit('kind 1 category bit 1').focus();
  const heightAtTop = await height();
  await expect(app.getByRole('region', { name: 'Findings' })).toContainText(/Findings\d+,\d{3}/);
  await expect(bit('kind 256 mask bit 31')).toHaveCount(0);

  for (const key of ['Control+End', 'ArrowUp', 'Space']) await app.keyboard.press(key);
  await expect(bit('kind 256 mask bit 31')).toBeFocused();
  await expect.poll(async () => (await filterOf(app, 'kind 256'))!.mask >>> 31).toBe(1);

  await grid.getByRole('rowheader', { name: 'kind 100', exact: true }).scrollIntoViewIfNeeded();
  await expect(bit('kind 100 mask bit 1')).toBeVisible();
  await expect(bit('kind 256 mask bit 31')).toBeFocused();
  expect(await height()).toBe(heightAtTop);

  await grid.getByRole('rowheader', { name: 'kind 50', exact: true }).focus();
  await app.keyboard.press('ArrowRight');
  await expect(bit('kind 50 category bit 0: default')).toBeFocused();
});
