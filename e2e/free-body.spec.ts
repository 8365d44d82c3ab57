import { expectAccessible } from './support/accessibility';
import { clickAt } from './support/pointer';
import { expect, openScene, test } from './support/test';
import { button, sceneOf } from './support/work';

test('the free-body diagram follows the selection, and offers Box2D where Matter cannot tell', async ({
  app,
}) => {
  await app.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const floor = {
    id: 'floor',
    shape: { type: 'box', width: 560, height: 30 },
    position: [0, 15],
    static: true,
  };
  const crate = {
    id: 'crate',
    shape: { type: 'box', width: 100, height: 100 },
    position: [0, -50],
    density: 2e-4,
  };
  await openScene(app, { version: 1, overlays: { forces: true }, bodies: [floor, crate] }, 60);
  const card = app.getByRole('region', { name: 'Free-body diagram' });
  const cells = (name: string) => card.getByRole('row', { name }).getByRole('cell');
  await button(app, 'Forces on crate').click();
  await expect(cells('Weight')).toHaveText(['20.00', '0', '-20.00']);

  await app.keyboard.press('v');
  await clickAt(app, [200, 15]);
  await expect(card).toContainText(
    'Matter.js cannot give a true figure here for normal, friction or net.',
  );
  await expectAccessible(app, '[aria-label="Free-body diagram"]');
  await card.getByRole('button', { name: 'Use the precise engine' }).click();
  await expect
    .poll(async () => (await sceneOf(app)).world)
    .toMatchObject({ engine: 'box2d', fine: true });
  await expect(card).not.toContainText('true figure');
  await app.evaluate(() => window.bitslice.step(60));
  await expect(cells('Normal')).toHaveText(['20.00', '0', '-20.00']);

  await button(app, 'Copy the forces').click();
  await expect
    .poll(() => app.evaluate(() => navigator.clipboard.readText()))
    .toBe('Force\tSize (N)\tAcross (N)\tUp (N)\nNormal\t20.00\t0\t-20.00\nNet\t20.00\t0\t-20.00\n');
});
