import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/test';
import { stateOf } from './support/work';

const PENDULUM = {
  version: 1,
  bodies: [{ id: 'bob', shape: { type: 'circle', radius: 16 }, position: [0, 0] }],
  joints: [{ id: 'rod', type: 'rod', a: 'bob', anchorB: [0, -200] }],
  controls: [{ label: 'Rod', target: 'rod', field: 'length', min: 50, max: 250, step: 10 }],
};

test('a slider works by keys and pointer, and is made, edited and removed in the inspector', async ({
  app,
}) => {
  await app.evaluate((scene) => window.bitslice.open(scene), PENDULUM);
  const button = (name: string) => app.getByRole('button', { name, exact: true });
  const entry = (name: string) => app.getByRole('dialog').getByRole('textbox', { name });
  const rod = app.getByRole('slider', { name: 'Rod' });
  const bobY = async () => Math.round((await stateOf(app)).bodies[0]!.position[1]);

  await rod.focus();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowDown']) await app.keyboard.down(key);
  for (const key of ['ArrowLeft', 'ArrowDown']) await app.keyboard.up(key);
  await expect(rod).toHaveAttribute('aria-valuetext', '1.7 m');
  await expect.poll(bobY).toBe(-30);
  await rod.press('ControlOrMeta+z');
  await expect(rod).toHaveAttribute('aria-valuetext', '2 m');

  const { x, y, width, height } = (await rod.boundingBox())!;
  await app.mouse.move(x + 0.7 * width, y + height / 2);
  await app.mouse.down();
  await app.mouse.move(x - 40, y + 60, { steps: 8 });
  await app.mouse.up();
  await expect.poll(bobY).toBe(-150);
  await button('Undo').click();
  await expect.poll(bobY).toBe(0);

  await app.getByRole('tab', { name: 'Body' }).click();
  await button('Make a slider').click();
  await entry('Label').fill('<b>g</b>');
  await entry('To').fill('0');
  await button('Add slider').click();
  await expect(app.getByRole('alert').filter({ hasText: 'must be more than' })).toBeVisible();
  await expectAccessible(app);
  await entry('To').fill('25');
  await entry('To').press('Enter');
  const gravity = app.getByRole('slider', { name: '<b>g</b>' });
  await expect(gravity).toHaveAttribute('aria-valuetext', '10 m/s²');

  await button('Edit the slider <b>g</b>').click();
  await entry('To').fill('12');
  await button('Save').click();
  await expect(gravity).toHaveAttribute('max', '12');
  await gravity.press('End');
  await expect
    .poll(() => app.evaluate(async () => (await window.bitslice.scene()).world.gravity))
    .toEqual([0, 1200]);
  await button('Remove the slider <b>g</b>').click();
  await expect(gravity).toBeHidden();
});
