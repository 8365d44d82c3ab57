import { readFile } from 'node:fs/promises';
import pendulum from '../src/scene/examples/pendulum.json' with { type: 'json' };
import { expectAccessible } from './support/accessibility';
import { press } from './support/editor';
import { expect, openScene, reload, test } from './support/test';

test('a student plots T² against L, keeps it over a reload, and reads an impulse', async ({
  app,
}) => {
  const panel = app.getByRole('tabpanel', { name: 'Plots' });
  const readings = panel.getByRole('region', { name: 'Readings' });
  await openScene(app, pendulum, 360);
  await app.getByRole('tab', { name: 'Body' }).click();
  await app.getByRole('button', { name: /^Pick from a list/ }).click();
  await app.getByRole('button', { name: /^rod/ }).click();
  for (const length of ['1', '0.5']) {
    await press(app, 'Restart');
    await app.getByRole('textbox', { name: 'Length' }).fill(length);
    await app.keyboard.press('Enter');
    await expect(readings).toContainText(`Now · rod length ${length} m`);
    await app.evaluate(() => window.bitslice.step(260));
  }
  await expect(readings).toContainText('Run 1 · rod length 2 m');
  await press(app, 'Keep run');
  await expect(panel.getByRole('button', { name: 'Trials (3)' })).toBeVisible();

  await reload(app);
  await panel.getByRole('button', { name: 'Trials (3)' }).press('Enter');
  await expect(panel.getByRole('button', { name: 'Plots' })).toBeFocused();
  await expect(panel.getByText(/^Period² = 4\.08\d × Length/)).toBeVisible();
  await expectAccessible(app, '[role=tabpanel][aria-label=Plots]');
  const [file] = await Promise.all([app.waitForEvent('download'), press(app, 'CSV')]);
  expect(file.suggestedFilename()).toBe('pendulum-trials-period-against-rod-length.csv');
  expect(await readFile(await file.path(), 'utf8')).toMatch(
    /period² \(s²\)\r\n1,2,2\.85.*\r\n2,1,2\.02.*\r\n3,0\.5,1\.42/,
  );

  await panel.getByRole('button', { name: 'Plots' }).click();
  await press(app, 'Add a plot');
  await app.getByRole('menuitem', { name: 'Forces' }).click();
  const chart = app.getByRole('application', { name: 'Forces against time' });
  await expect(readings.getByRole('row', { name: 'Weight' })).toContainText('9.81 N');
  await chart.press('Home');
  await chart.press('Shift+PageDown');
  await expect(readings.getByRole('row', { name: 'Weight' })).toContainText('4.905 N·s');
});
