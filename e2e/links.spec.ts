import type { Page } from '@playwright/test';
import { frozenText } from '../src/formats/testing/frozen';
import { readSource } from '../src/formats/source';
import { linkTo } from '../src/formats/testing/links';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { mouseDrag } from './support/pointer';
import { expect, openApp, openScene, PHONE, test } from './support/test';
import { crateScene, cutCrate, expectTitle, idsOf, stateOf } from './support/work';

const linkField = (page: Page) => page.getByRole('textbox', { name: 'Link' });
const here = (link: string) => `./${new URL(link.trim()).hash}`;

test('Share copies a link that opens the same pieces in a fresh profile', async ({
  app,
  clipboard,
  freshPage,
}) => {
  await openScene(app, crateScene('<b>Crate</b>'), 30);
  await mouseDrag(app, [
    [390, 470],
    [410, 570],
  ]);
  await expect.poll(() => idsOf(app)).toContain('crate.2');

  await app.getByRole('button', { name: 'Share' }).click();
  await expect(app.getByText('Link copied')).toBeVisible();
  await expect(app.getByRole('radio', { name: 'This moment' })).toBeChecked();
  const link = await clipboard.read();
  await expect(app.getByText(`${link.length} characters`)).toBeVisible();
  await expectAccessible(app, 'dialog');

  const other = await freshPage(`${link}).`);
  const summary = async (page: Page) =>
    (await stateOf(page)).bodies.map(({ id, area }) => [id, area]);
  expect(await summary(other)).toEqual(await summary(app));
  expect((await stateOf(other)).playing).toBe(false);
  await expect(other.getByText('<b>Crate</b>').first()).toBeVisible();

  await app.getByRole('radio', { name: 'A replay' }).check();
  await app.getByRole('switch', { name: 'Starts playing' }).check();
  await expect(linkField(app)).toHaveValue(/#v1\./);
  const replay = await linkField(app).inputValue();
  await other.goto(replay);
  await expect.poll(async () => (await stateOf(other)).playing).toBe(true);
  await other.evaluate(() => window.bitslice.seek(29));
  expect(await idsOf(other)).toEqual(['floor', 'crate']);
  await other.evaluate(() => window.bitslice.step());
  expect(await stateOf(other)).toEqual(await stateOf(app));
});

test('without a clipboard the link is ready to copy, and a long one offers the file', async ({
  page,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'));
  await openApp(page);
  const notes = Array.from({ length: 400 }, (_, at) => Math.sqrt(at)).join();
  await openScene(page, { ...crateScene('Long'), notes });
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(linkField(page)).toBeFocused();
  expect(await page.evaluate(() => String(getSelection()))).toBe(
    await linkField(page).inputValue(),
  );
  await expect(page.getByText('Some chat apps may cut')).toBeVisible();

  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as a file' }).click();
  expect((await saving).suggestedFilename()).toBe('long.json');
});

test('a link pasted into the address bar opens, and Back returns to the work', async ({ app }) => {
  await openScene(app, crateScene('Mine'));
  await cutCrate(app);
  const link = here(frozenText('start-link.txt'));
  await app.goto(link);
  await expectTitle(app, 'Every field · 箱');
  await app.goBack();
  await expectTitle(app, 'Mine');
  expect(await idsOf(app)).toContain('crate.1');
  await app.goForward();
  await expectTitle(app, 'Every field · 箱');

  await app.goto(link.slice(0, -20));
  await expect(app.getByRole('alert')).toContainText('cut short');
  await expectTitle(app, 'Every field · 箱');
});

test('an address that the browser refuses to change is changed once it allows', async ({ app }) => {
  await app.goto(here(frozenText('start-link.txt')));
  await expectTitle(app, 'Every field · 箱');
  await app.evaluate(
    `history.replaceState = () => { throw new DOMException('', 'SecurityError') }`,
  );
  await openScene(app, crateScene('Mine'));
  await cutCrate(app);
  expect(await idsOf(app)).toContain('crate.1');
  await expect(app).toHaveURL(/#/);

  await app.evaluate('delete history.replaceState');
  await expect(app).not.toHaveURL(/#/);
  await app.reload();
  await expect(app).toHaveTitle('Mine · Bitslice');
});

test('a replay that no longer ends as recorded opens, and says so', async ({ app }) => {
  const { check, ...shared } = readSource(frozenText('replay-link.txt'));
  const notice = app.getByText('the playback may differ');
  for (const changed of [{ revision: 999 }, { hash: '00000000' }]) {
    const link = linkTo({ ...shared, check: { ...check!, ...changed } });
    await app.evaluate((source) => window.bitslice.open(source), link);
    await app.evaluate((end) => window.bitslice.step(end), shared.recording.end);
    await expect(notice).toBeVisible();
    await app.getByRole('button', { name: 'Dismiss' }).click();
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Share offers the share sheet', async ({ page }) => {
    const sent: string[] = [];
    await page.exposeFunction('sheet', (url: string) => sent.push(url));
    await page.addInitScript('navigator.share = ({ url }) => window.sheet(url)');
    await openApp(page);
    await page.getByRole('button', { name: 'Share' }).tap();
    await page.getByRole('button', { name: 'Send with' }).tap();
    await expect.poll(() => sent).toEqual([await linkField(page).inputValue()]);
    await expectNoSidewaysScroll(page);
  });
});
