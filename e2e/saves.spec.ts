import type { Page } from '@playwright/test';
import { frozenJson } from '../src/formats/testing/frozen';
import { expectAccessible } from './support/accessibility';
import { whileWorkerIsBusy } from './support/busy-worker';
import { press } from './support/editor';
import { expect, openApp, openScene, reload, test } from './support/test';
import {
  chooseFromFileMenu,
  crateScene,
  cutCrate,
  expectTitle,
  idsOf,
  savedBy,
  stateOf,
} from './support/work';

/** Everything that is stored, after putting the given records in. */
function stored(page: Page, records: Record<string, unknown> = {}): Promise<unknown[]> {
  return page.evaluate(async (given) => {
    const answer = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open('bitslice'));
    const table = database.transaction('saves', 'readwrite').objectStore('saves');
    for (const [id, record] of Object.entries(given)) table.put(record, id);
    return answer(table.getAll());
  }, records);
}

async function expectSaved(page: Page, fields: Record<string, unknown>): Promise<void> {
  await expect.poll(() => stored(page)).toContainEqual(expect.objectContaining(fields));
}

const rows = (page: Page) => page.getByRole('dialog').getByRole('listitem');

async function addBall(page: Page, id: string): Promise<void> {
  await page.evaluate(
    (name) => window.bitslice.addBody({ id: name, shape: { type: 'circle', radius: 9 } }),
    id,
  );
  await expectSaved(page, { run: expect.stringContaining(id) });
}

test('after a link is opened and cut, a reload brings it back as it stood', async ({
  app,
  freshPage,
}) => {
  await openScene(app, crateScene('Sent'));
  const page = await freshPage(await app.evaluate(() => window.bitslice.link()));
  await page.evaluate(() => window.bitslice.step(10));
  await cutCrate(page);
  await page.evaluate(() => window.bitslice.step(15));
  const before = await stateOf(page);
  await expectSaved(page, { step: 25, status: 'edited' });
  await expect(page).not.toHaveURL(/#/);
  await reload(page);
  expect(await stateOf(page)).toEqual(before);
});

test('a reload straight after an edit keeps it, and asks while one is on its way', async ({
  app,
}) => {
  await openScene(app, crateScene('Hasty'));
  await addBall(app, 'written');
  const questions: string[] = [];
  app.on('dialog', (dialog) => {
    questions.push(dialog.type());
    void dialog.dismiss();
  });
  // A browser asks only on a page that has been touched.
  await app.keyboard.press('x');
  await whileWorkerIsBusy(app, async () => {
    await app.evaluate('void bitslice.removeBody("written"); location.reload()');
    await expect.poll(() => questions).toEqual(['beforeunload']);
  });

  const loaded = app.waitForEvent('load');
  await app.evaluate(async () => {
    // From here on, no write to the database is finished in time.
    IDBObjectStore.prototype.get = () => ({}) as IDBRequest;
    await window.bitslice.removeBody('crate');
    setTimeout(() => location.reload());
  });
  await loaded;
  await app.waitForFunction(() => 'bitslice' in window);
  expect(await idsOf(app)).toEqual(['floor']);
  expect(questions).toHaveLength(1);
});

test('two tabs on one scene each keep their own edits, under two names', async ({
  app,
  context,
}) => {
  await openScene(app, crateScene('Both'));
  await addBall(app, 'common');
  const second = await openApp(await context.newPage());
  await chooseFromFileMenu(app, 'My scenes');
  await expect(rows(app).locator('strong')).toHaveText(['Both']);
  await addBall(second, 'second');
  await expect(second.getByText('your changes are saved as "Both copy"')).toBeVisible();
  await expect(rows(app).locator('strong')).toHaveText(['Both copy', 'Both']);
  await reload(app);
  await addBall(app, 'first');
  await Promise.all([reload(app), reload(second)]);
  expect(await idsOf(app)).toEqual(['floor', 'crate', 'common', 'first']);
  expect(await idsOf(second)).toEqual(['floor', 'crate', 'common', 'second']);
});

test('My scenes lists, renames, duplicates and deletes, with undo', async ({ app }) => {
  for (const title of ['Alpha', 'Alpha', 'Beta']) await openScene(app, crateScene(title));
  await chooseFromFileMenu(app, 'My scenes');
  const names = rows(app).locator('strong');
  await expect(names).toHaveText(['Beta', 'Alpha']);

  await press(app, 'Rename Alpha');
  await app.keyboard.press('Escape');
  await app.keyboard.press('Enter');
  await app.keyboard.type('Gamma\n');
  await press(app, 'Duplicate Gamma');
  await expect(names).toHaveText(['Gamma copy', 'Beta', 'Gamma']);
  await press(app, 'Delete Beta');
  await expect(names).toHaveText(['Gamma copy', 'Gamma']);
  await expectAccessible(app, 'dialog');
  for (const verb of ['delete', 'duplicate', 'rename']) await press(app, `Undo ${verb}`);
  await expect(names).toHaveText(['Beta', 'Alpha']);

  await app.getByRole('button', { name: /^Alpha/ }).click();
  await expectTitle(app, 'Alpha');
});

test('a frozen save opens at once after a long run, and an unreadable one is kept', async ({
  app,
}) => {
  const long = { ...frozenJson('save.json'), step: 200_000, end: 200_000 };
  await stored(app, { long, junk: 'not a save' });
  await chooseFromFileMenu(app, 'My scenes');
  const file = await savedBy(app, () => app.getByRole('button', { name: 'Download' }).click());
  expect(String(file)).toBe('not a save');

  await app.getByRole('button', { name: /^Every field/ }).click();
  await expect(app.getByRole('button', { name: 'Rebuild timeline' })).toBeVisible();
  expect(await idsOf(app)).toContain('frame.1');
  await app.evaluate(() => window.bitslice.restart());
  expect(await idsOf(app)).toContain('frame');
  await expectSaved(app, { title: long.title, run: '[]' });

  const broken = { ...long, stamp: 'other', start: '{"version":2}' };
  await stored(app, { long: broken });
  await reload(app);
  await expect(app.getByRole('alert')).toContainText('newer Bitslice');
  await addBall(app, 'goes on');
  expect(await stored(app)).toEqual(expect.arrayContaining([broken, 'not a save']));
});

test('the timeline of a long run outlasts edits and reloads, until it is dropped', async ({
  app,
}) => {
  await openScene(app, crateScene('Long'), 60);
  await cutCrate(app);
  await app.evaluate(() => window.bitslice.step(60));
  await expectSaved(app, { title: 'Long', step: 120 });
  const [record] = (await stored(app)).filter(({ title }) => title === 'Long');
  // A save from another revision is not played again either, and is quicker to make.
  await stored(app, { old: { ...record, title: 'Old', revision: 0, savedAt: 1 } });
  await chooseFromFileMenu(app, 'My scenes');
  await app.getByRole('button', { name: /^Old/ }).click();
  await expectTitle(app, 'Old');
  await addBall(app, 'added since');
  await reload(app);
  expect((await stateOf(app)).step).toBe(0);

  await chooseFromFileMenu(app, 'Rebuild timeline of 2.00 s');
  await expect.poll(async () => (await stateOf(app)).step).toBe(120);
  await app.evaluate(() => window.bitslice.seek(59));
  expect(await idsOf(app)).toEqual(['floor', 'crate']);

  await app.evaluate(() => window.bitslice.undo());
  expect(await idsOf(app)).toContain('added since');
  const kept = async () => (await stored(app)).filter(({ earlier }) => earlier).length;
  await chooseFromFileMenu(app, 'Drop earlier timelines');
  await expect.poll(kept).toBe(0);
  await expect(app.getByText('is kept in the File menu')).toBeHidden();
  await press(app, 'Take it back');
  await expect.poll(kept).toBe(1);
});

test('with storage full, the page says what is not saved until it is', async ({ app }) => {
  await openScene(app, crateScene('Big'));
  await expectSaved(app, { title: 'Big' });
  const storage = await app.evaluateHandle(() => {
    const own = { full: true, askedToPersist: false };
    const put = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put')!.value;
    IDBObjectStore.prototype.put = function (this: IDBObjectStore, record, id) {
      if (own.full && record.title === 'Big') throw new DOMException('', 'QuotaExceededError');
      return put.call(this, record, id);
    };
    navigator.storage.persist = async () => (own.askedToPersist = true);
    return own;
  });
  await cutCrate(app);
  await openScene(app, crateScene('Small'));
  await chooseFromFileMenu(app, 'My scenes');
  const warning = app.getByText('storage is full, so "Big" is not saved');
  await expect(rows(app)).toHaveText([/^Small/, /^BigNot saved/]);
  await expect(warning).toBeVisible();
  await expect(app.getByText('Saved in this browser')).toBeHidden();

  await storage.evaluate((own) => (own.full = false));
  await press(app, 'Delete Small');
  await expect(rows(app)).toHaveText([/^Big3 bodies/]);
  await expect(warning).toBeHidden();
  await expectSaved(app, { title: 'Big', status: 'edited' });
  expect(await storage.evaluate((own) => own.askedToPersist)).toBe(true);
});

test('blocked storage gets a notice, and the app goes on', async ({ page }) => {
  await page.addInitScript(`for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
    Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError') } })`);
  await openScene(await openApp(page), crateScene('Unsaved'));
  await cutCrate(page);
  await expect(page.getByText('storage is blocked, so "Unsaved" is not saved')).toBeVisible();
  expect(await idsOf(page)).toContain('crate.1');
});

test('a scene that never finishes loading is left closed on the third try', async ({
  app,
  context,
}) => {
  await openScene(app, crateScene('Poison'));
  await expectSaved(app, { title: 'Poison' });
  await app.close();
  for (const attempt of [1, 2]) {
    const stuck = await context.newPage();
    await stuck.addInitScript('Worker.prototype.postMessage = () => {}');
    await stuck.goto('./');
    await stuck.waitForFunction(
      (n) => localStorage['bitslice-unfinished-loads'] === `${n} saved`,
      attempt,
    );
    await stuck.close();
  }
  const page = await openApp(await context.newPage());
  expect(await idsOf(page)).not.toContain('crate');
  await page.getByRole('button', { name: 'Open it anyway' }).click();
  await expectTitle(page, 'Poison');
});
