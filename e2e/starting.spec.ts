import { expectAccessible } from './support/accessibility';
import { doubleClick } from './support/double-click';
import { press } from './support/editor';
import { mouseDrag } from './support/pointer';
import { expect, reload, test } from './support/test';
import { button, chooseFromFileMenu, expectTitle, idsOf, sceneOf } from './support/work';

test('New makes a lab by keyboard, and a game whose bodies have air drag after a reload', async ({
  app,
}) => {
  await app.getByRole('tab', { name: 'Body' }).click();
  const matterUnits = button(app, 'px: Matter.js units');
  await matterUnits.click();
  await chooseFromFileMenu(app, 'New');
  await expect(button(app, 'Sandbox')).toBeFocused();
  await expectAccessible(app, 'dialog');
  await app.keyboard.press('ArrowDown');
  await app.keyboard.press('Enter');
  await expect(button(app, 'Move')).toHaveAttribute('aria-pressed', 'true');
  await expect(matterUnits).toHaveAttribute('aria-pressed', 'false');
  const lab = { engine: 'box2d', gravity: [0, 981], substeps: 4, fine: true };
  expect((await sceneOf(app)).world).toEqual(lab);

  await chooseFromFileMenu(app, 'New');
  await doubleClick(button(app, 'Matter.js game'), app.locator('body'));
  await press(app, 'Undo');
  expect((await sceneOf(app)).world).toEqual(lab);
  await press(app, 'Redo');
  await press(app, 'Add a ground');
  await expect.poll(() => idsOf(app)).toEqual(['ground']);

  await reload(app);
  await press(app, 'Box');
  await mouseDrag(app, [
    [280, -220],
    [400, -160],
  ]);
  await expect
    .poll(() => sceneOf(app))
    .toMatchObject({ world: { substeps: 1 }, bodies: [{ id: 'ground' }, { airDrag: 0.6 }] });
});

test('the gallery has its topics in view, and searches them all by keyboard', async ({ app }) => {
  const gallery = app.getByRole('dialog');
  const card = (name: string) => gallery.getByRole('button', { name: new RegExp(`^${name}`) });
  const physics = gallery.getByRole('tab', { name: 'Physics' });
  const search = gallery.getByRole('searchbox');
  await press(app, 'Examples');
  await expect(search).toBeFocused();
  await expect(physics).toBeInViewport({ ratio: 1 });
  await app.keyboard.press('Tab');
  await app.keyboard.press('End');
  await expect(card('Projectile')).toBeInViewport({ ratio: 1 });
  await expect(card('Fruit toss')).toBeHidden();

  await search.fill('zebra');
  await expect(gallery.getByRole('status')).toContainText('No example matches');
  await expectAccessible(app, 'dialog');
  await search.fill('FRÜIT');
  await app.keyboard.press('Enter');
  await expectTitle(app, 'Fruit toss');
  await expect(gallery).toBeHidden();

  await app.setViewportSize({ width: 390, height: 664 });
  await press(app, 'Examples');
  await expect(physics).toHaveAttribute('aria-selected', 'true');
  await expect(physics).toBeInViewport({ ratio: 1 });
  await expect(card('Projectile')).toBeInViewport({ ratio: 1 });
});
