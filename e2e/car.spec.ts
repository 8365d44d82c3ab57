import type { Page } from '@playwright/test';
import { bodyState, press } from './support/editor';
import { clickAt, mouseDrag, toScreen } from './support/pointer';
import { expect, test } from './support/test';
import { button, chooseFromFileMenu, idsOf, sceneOf, stateOf } from './support/work';

// Scripting only looks on here. Everything is done with the mouse and the keyboard.

const AXLES = [320, 480];

const carX = async (page: Page) => (await bodyState(page, 'box')).position[0];
const rightKey = (page: Page) => button(page, 'Arrow Right');

async function bind(page: Page, field: string, key: string) {
  await press(page, field);
  await expect(page.getByRole('dialog', { name: field })).toBeFocused();
  await page.keyboard.press(key);
}

test('a new user builds a car, drives it, rewinds, and shares the drive', async ({
  app,
  freshPage,
}) => {
  await chooseFromFileMenu(app, 'New');
  await app.getByRole('button', { name: 'Sandbox' }).click();
  await press(app, 'Add a ground');
  await expect(button(app, 'Add a ground')).toBeHidden();
  await expect.poll(() => idsOf(app)).toEqual(['ground']);

  await press(app, 'Box');
  await mouseDrag(app, [
    [280, -120],
    [520, -60],
  ]);
  await press(app, 'Ball');
  for (const x of AXLES)
    await mouseDrag(app, [
      [x, -70],
      [x + 45, -70],
    ]);
  await expect.poll(() => idsOf(app)).toHaveLength(4);
  await press(app, 'Pin');
  for (const x of AXLES) await clickAt(app, [x, -70]);
  await expect.poll(async () => (await sceneOf(app)).joints).toHaveLength(2);

  await app.getByRole('tab', { name: 'Body' }).click();
  await app.getByRole('checkbox', { name: 'Motor' }).click();
  await bind(app, 'Forward key', 'ArrowRight');
  await bind(app, 'Reverse key', 'ArrowLeft');
  await expect(button(app, 'Arrow Left')).toBeVisible();
  await app.mouse.click(...(await toScreen(app, [400, -100])), { button: 'right' });
  await app.getByRole('menuitemcheckbox', { name: 'Follow' }).click();

  await press(app, 'Play');
  await expect.poll(async () => (await stateOf(app)).step).toBeGreaterThan(60);
  // With no key down, the motor coasts.
  expect(await carX(app)).toBeLessThan(500);
  await app.keyboard.down('ArrowRight');
  await expect.poll(() => carX(app), { intervals: [100] }).toBeGreaterThan(700);
  await app.keyboard.up('ArrowRight');
  await app.keyboard.press('Space');
  await expect(button(app, 'Play')).toBeVisible();
  const end = await stateOf(app);
  const car = end.bodies.find(({ id }) => id === 'box')!;
  expect(car.angle).toBeCloseTo(0, 1);

  const time = app.getByRole('slider', { name: 'Time' });
  await time.press('PageDown');
  await expect(rightKey(app)).toHaveAttribute('aria-pressed', 'true');
  expect(await carX(app)).toBeLessThan(500);

  await press(app, 'Share');
  await expect(app.getByRole('radio', { name: 'This moment' })).toBeChecked();
  const link = app.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/#v1\./);
  const moment = await link.inputValue();
  await app.getByRole('radio', { name: 'A replay' }).check();
  await expect.poll(async () => ['', moment].includes(await link.inputValue())).toBe(false);

  const friend = await freshPage(await link.inputValue());
  await expect(friend.getByText(/This is a replay of .* 1 drive/)).toBeVisible();
  await expect(button(friend, 'Following box')).toBeVisible();
  const theirTime = friend.getByRole('slider', { name: 'Time' });
  await theirTime.press('PageUp');
  await expect(rightKey(friend)).toHaveAttribute('aria-pressed', 'true');
  await theirTime.press('End');
  await expect.poll(() => stateOf(friend)).toEqual(end);
  await expect(rightKey(friend)).toHaveAttribute('aria-pressed', 'false');
});
