import { bodyState, openStage, press } from './support/editor';
import { tapAt, touchDrag } from './support/pointer';
import { expect, test } from './support/test';
import { sceneOf } from './support/work';

test.use({ hasTouch: true });

test('a finger draws a track, and a hoop rolls along it', async ({ app }) => {
  const expectBodies = () => expect.poll(async () => (await sceneOf(app)).bodies);
  await openStage(app, { world: { engine: 'box2d' } });
  await app.keyboard.press('t');
  await expect(app.getByText('Draw a curve by hand')).toBeVisible();
  await touchDrag(app, [
    [100, 150],
    [250, 300],
    [400, 340],
    [550, 300],
    [700, 150],
  ]);
  await expectBodies().toMatchObject([{ static: true, shape: { type: 'track' } }]);

  await press(app, 'Ball');
  await press(app, 'Draw hoops');
  await tapAt(app, [200, 200]);
  await expectBodies().toHaveLength(2);
  await app.getByRole('tab', { name: 'Body' }).click();
  const inner = app.getByRole('textbox', { name: 'Inner radius' });
  await inner.fill('5');
  await inner.press('Enter');
  await expect(app.getByText('The inner radius must be less than the radius.')).toBeVisible();
  await inner.fill('0.1');
  await inner.press('Enter');
  await expectBodies().toMatchObject([{}, { shape: { innerRadius: 10 } }]);

  await app.evaluate(() => window.bitslice.step(90));
  const { position } = await bodyState(app, 'hoop');
  expect(position[0]).toBeGreaterThan(400);
  expect(position[1]).toBeLessThan(340);
});
