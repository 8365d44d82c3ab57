import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { bodyState, FLOOR, openStage, press } from './support/editor';
import { clickAt, mouseDrag } from './support/pointer';
import { expect, test } from './support/test';
import { button, sceneOf } from './support/work';

const SQUARE = { type: 'box', width: 50, height: 50 };

async function positionAfter(page: Page, steps: number, id: string) {
  await page.evaluate((count) => window.bitslice.step(count), steps);
  return (await bodyState(page, id)).position;
}

test('a push is added by keyboard and timed, and a drawn pool floats what its mask lists', async ({
  app,
}) => {
  await openStage(app, {
    bodies: [
      FLOOR,
      { id: 'cart', shape: SQUARE, position: [100, 375], friction: 0 },
      { id: 'cork', shape: SQUARE, position: [600, 250] },
    ],
  });
  await app.getByRole('tab', { name: 'Body' }).click();
  await press(app, 'Move');
  await clickAt(app, [100, 375]);
  await button(app, 'Add a force').press('Enter');
  await app.getByRole('menuitem', { name: 'Add push' }).press('Enter');
  const push = app.getByRole('group', { name: 'Push' });
  await expect(push.getByLabel('Force x')).toHaveValue('25');
  await expect(button(app, 'Add a force')).toBeFocused();
  await push.getByLabel('Force x').fill('2.5');
  await push.getByText('When and where').click();
  await push.getByLabel('Stops').click();
  await expect(push.getByLabel('Until')).toHaveValue('1');
  await expectAccessible(app, '[role=group][aria-label=Push]');

  await press(app, 'Push');
  await app.getByRole('radio', { name: 'Fluid' }).click();
  await mouseDrag(app, [
    [450, 250],
    [750, 400],
  ]);
  await expect(app.getByLabel('Fluid density')).toHaveValue('20');
  // 1 m/s² for a second, and a second of coasting.
  expect((await positionAfter(app, 120, 'cart'))[0]).toBeCloseTo(250, -1);
  expect((await bodyState(app, 'cork')).position[1]).toBeCloseTo(250, -1);

  await button(app, 'Mask').press('Enter');
  await expect(app.getByRole('rowheader', { name: 'fluid' })).toBeFocused();
  await app.keyboard.press('ArrowRight');
  await app.keyboard.press('Space');
  await expect(app.getByRole('checkbox', { name: 'fluid lifts bit 0' })).not.toBeChecked();
  expect((await positionAfter(app, 60, 'cork'))[1]).toBeCloseTo(375, 0);

  await press(app, 'Undo');
  await expect
    .poll(() => sceneOf(app))
    .toMatchObject({ forces: [{ force: [2.5, 0], until: 1 }, { mask: 0xffffffff }] });
});
