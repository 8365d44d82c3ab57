import type { Page } from '@playwright/test';
import { shooterTape } from '../src/editor/tape/testing';
import { writeTape } from '../src/formats/tape/write';
import { expectAccessible } from './support/accessibility';
import { expect, reload, test } from './support/test';
import {
  button,
  chooseFromFileMenu,
  expectTitle,
  idsOf,
  savedBy,
  sceneOf,
  stateOf,
} from './support/work';

const FILE = writeTape(shooterTape());

async function pick(page: Page, text: string): Promise<void> {
  const picking = page.waitForEvent('filechooser');
  await chooseFromFileMenu(page, 'Open');
  await (
    await picking
  ).setFiles({ name: 'bug.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

function storedFileCount(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('bitslice-recordings'));
    return result(database.transaction('files').objectStore('files').count());
  });
}

test('a recording opens, explains a hit, refuses a change, and continues as a scene', async ({
  app,
}) => {
  await pick(app, FILE);
  await expectTitle(app, 'Shooter');
  await button(app, 'Play').click();
  await expect(app.getByRole('timer')).toHaveText('0.13 s');
  await expect(button(app, 'Play')).toBeVisible();
  await button(app, 'Why? player and bullet').last().click();
  await expect(app.getByRole('region', { name: 'Why?' })).toContainText('They collide');
  await expectAccessible(app);

  await pick(app, FILE.replace('Shooter', 'Shouter'));
  await expect(app.getByRole('alert')).toContainText('bug.json: This recording is damaged');
  const bit = app.getByRole('checkbox', { name: 'bullet mask bit 2', exact: true });
  await bit.click();
  await expect(app.getByRole('alert')).toContainText('Use Continue here');
  await expect(bit).not.toBeChecked();

  await app.evaluate(() => window.bitslice.seek(2));
  await button(app, 'Continue here').click();
  await bit.click();
  await expect
    .poll(async () => (await sceneOf(app)).filters.find(({ name }) => name === 'bullet')?.mask)
    .toBe(6);
  expect(await idsOf(app)).toEqual(['0', '1', '2', '3']);
  await button(app, 'Undo').click();
  await app.keyboard.press('Control+Z');
  await expect(button(app, 'Continue here')).toBeVisible();
  expect((await stateOf(app)).step).toBe(2);
});

test('a recording comes back after a reload, is shared as a file, and is deleted and brought back', async ({
  app,
}) => {
  await pick(app, FILE);
  await expectTitle(app, 'Shooter');
  await app.evaluate(() => window.bitslice.seek(4));
  await button(app, 'Why? player and bullet').last().click();
  await app.getByRole('group', { name: 'Pin this pair' }).getByRole('button').last().click();
  await expect.poll(async () => (await sceneOf(app)).expectations).toHaveLength(1);

  await reload(app);
  expect((await stateOf(app)).step).toBe(4);
  expect((await sceneOf(app)).expectations).toHaveLength(1);
  expect(await app.evaluate(() => window.bitslice.events())).toHaveLength(3);
  await button(app, 'Share').click();
  expect(String(await savedBy(app, () => button(app, 'Save the recording').click()))).toBe(FILE);

  await app.keyboard.press('Escape');
  await button(app, 'Continue here').click();
  await expect(button(app, 'Back to the recording')).toBeVisible();
  await chooseFromFileMenu(app, 'My scenes');
  const row = app.getByRole('listitem').filter({ hasText: 'Recording ·' });
  await row.getByRole('button', { name: 'Delete' }).click();
  await expect.poll(() => storedFileCount(app)).toBe(0);
  await app.getByRole('dialog').getByRole('button', { name: 'Undo delete' }).click();
  await row.getByRole('button').first().click();
  await expect(button(app, 'Continue here')).toBeVisible();
});
