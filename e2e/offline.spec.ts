import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { expectAccessible } from './support/accessibility';
import { ROOT, serveFolder, type Site } from './support/site';
import { expect, openApp, openScene, test as base } from './support/test';
import {
  button,
  chooseFromFileMenu,
  crateScene,
  cutCrate,
  expectTitle,
  idsOf,
  savedFromFileMenu,
  stateOf,
} from './support/work';

const DIST = join(ROOT, 'dist');
const EVERYTHING = /./;
const BOX2D = { ...crateScene('Sent'), world: { engine: 'box2d' } };

const test = base.extend<{ site: Site; folder: string }>({
  // A host of the test's own, to take down or to deploy to.
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  site: async ({}, provide) => {
    const site = await serveFolder(DIST);
    await provide(site);
    site.close();
  },
  baseURL: ({ site }, provide) => provide(site.url),
  folder: async ({ browserName }, provide) => {
    const folder = mkdtempSync(join(tmpdir(), `bitslice-${browserName}-`));
    await provide(folder);
    rmSync(folder, { recursive: true });
  },
});

const alert = (page: Page) => page.getByRole('alert');

/** Takes out the browser's own reports of files that did not arrive, and nothing else. */
function expectOnlyFailedRequests(problems: string[]): void {
  expect(problems.splice(0).filter((text) => !/net::ERR_|status of 404/.test(text))).toEqual([]);
}

async function expectFall(page: Page, scene: object): Promise<void> {
  await openScene(page, scene, 30);
  expect((await stateOf(page)).bodies[1]!.centre[1]).toBeCloseTo(520, 0);
}

/** The example plays in place of a scene that did not open, and is costly to paint. */
const pauseExample = (page: Page) => page.evaluate(() => window.bitslice.pause());

async function clearHttpCache(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

async function reloadedBy(page: Page, act: () => Promise<unknown>): Promise<void> {
  await Promise.all([page.waitForEvent('load'), act()]);
  await page.waitForFunction(() => 'bitslice' in window);
}

/** It reloads the page only in a browser that remembers failed imports. */
async function tryAgain(page: Page, title: string, offer = 'Try again'): Promise<void> {
  await button(page, offer).click();
  await expect(page).toHaveTitle(`${title} · Bitslice`);
  await page.waitForFunction(() => 'bitslice' in window);
  await expect(alert(page)).toBeHidden();
}

test.describe('with the offline copy', () => {
  test.use({ serviceWorkers: 'allow' });

  test.beforeEach(async ({ app }) => {
    await app.waitForFunction(() => navigator.serviceWorker.controller);
  });

  const firstScript = (page: Page) => page.locator('script[src*=index-]').getAttribute('src');
  const returnTo = (page: Page) =>
    page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const keptAssets = (page: Page) =>
    page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]!);
      return (await cache.keys()).flatMap(({ url }) => url.split('/assets/')[1] ?? []).sort();
    });
  const assetsOf = (folder: string) => readdirSync(join(folder, 'assets')).toSorted();

  test('after one visit under a sub-path, it can be installed and all of it works offline', async ({
    app,
    context,
    site,
  }) => {
    const devtools = await context.newCDPSession(app);
    const { errors, manifest } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ startUrl: site.url, scope: site.url });
    expect(await keptAssets(app)).toEqual(assetsOf(DIST));
    site.fail(EVERYTHING);
    await clearHttpCache(app);

    await openScene(app, crateScene('Offline'));
    await cutCrate(app);
    expect(String(await savedFromFileMenu(app, 'Save as .json'))).toContain('Offline');
    await button(app, 'Share').click();
    const field = app.getByRole('textbox', { name: 'Link' });
    await expect(field).toHaveValue(/#v1\./);

    const link = (await field.inputValue()).replace('#', '?from=mail#');
    const page = await openApp(await context.newPage(), link);
    expect(await idsOf(page)).toContain('crate.1');
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      const panel = page.getByRole('tabpanel', {
        name: (await tab.getAttribute('aria-label')) ?? (await tab.innerText()),
      });
      await expect(panel).not.toBeEmpty();
      await expect(panel).not.toContainText('could not be shown');
    }
    await chooseFromFileMenu(page, 'My scenes');
    await expect(page.getByRole('dialog')).toContainText('Offline');
    for (const scene of [crateScene('Matter'), BOX2D]) await expectFall(page, scene);
  });

  test('a new version is offered, and a tab that declines it goes on working', async ({
    app,
    context,
    folder,
    site,
  }) => {
    // Another alphabet for the hashes gives every file a new name.
    const rolldownOptions = { output: { hashCharacters: 'hex' as const } };
    await build({
      root: ROOT,
      logLevel: 'warn',
      build: { outDir: folder, emptyOutDir: true, rolldownOptions },
      worker: { rolldownOptions },
    });
    const old = await firstScript(app);
    const other = await openApp(await context.newPage());
    await openScene(other, crateScene('Declines'));
    await openScene(app, crateScene('Updates'));
    await cutCrate(app);

    // Half way through, the host has the new files and the old page.
    const fresh = readFileSync(join(folder, 'index.html'));
    cpSync(join(DIST, 'index.html'), join(folder, 'index.html'));
    site.deploy(folder);
    const outcome = await app.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing!.addEventListener('statechange', resolve));
      return installing!.state;
    });
    expect(outcome).toBe('redundant');

    writeFileSync(join(folder, 'index.html'), fresh);
    site.deploy(folder);
    await returnTo(app);
    await expect(button(other, 'Update')).toBeVisible();
    await expect(button(app, 'Update')).toBeVisible();
    expect(await firstScript(app)).toBe(old);

    site.fail(EVERYTHING);
    await clearHttpCache(app);
    await reloadedBy(app, () => button(app, 'Update').click());
    expect(await firstScript(app)).not.toBe(old);
    await expectTitle(app, 'Updates');
    expect(await idsOf(app)).toContain('crate.1');
    await expect(button(app, 'Update')).toBeHidden();

    // Neither Box2D nor the code that writes a link has been loaded in that tab yet.
    expect(await other.evaluate(() => window.bitslice.link())).toContain('#v1.');
    await expectFall(other, BOX2D);
    expect(await firstScript(other)).toBe(old);

    // Once no tab runs the app, the old version's files go.
    await other.close();
    const outside = new URL('/outside', site.url).href;
    await app.route(outside, (route) => route.fulfill({ body: '' }));
    await app.goto(outside);
    await expect.poll(() => keptAssets(app)).toEqual(assetsOf(folder));
  });

  test('a reload shows what the host has now, and the copy if it is silent or empty', async ({
    app,
    context,
    folder,
    site,
  }) => {
    const asked: string[] = [];
    await context.route(site.url, (route) => void asked.push(route.request().url()));
    await reloadedBy(app, () => app.reload());
    expect(asked).toEqual([site.url]);
    await context.unrouteAll({ behavior: 'ignoreErrors' });

    site.deploy(folder);
    await reloadedBy(app, () => app.reload());

    writeFileSync(join(folder, 'index.html'), '<title>Later</title><link rel=icon href=data:,>');
    site.deploy(folder);
    await app.reload();
    await expect(app).toHaveTitle('Later');
  });
});

test.describe('when a file does not arrive', () => {
  async function linkTo(page: Page, scene: object): Promise<string> {
    await openScene(page, scene);
    const link = await page.evaluate(() => window.bitslice.link());
    await page.goto('about:blank');
    await clearHttpCache(page);
    return link;
  }

  for (const [part, paths, offer] of [
    ['the reader of links', /source-.*\.js/, 'Try again'],
    ['Box2D', /\.wasm/, 'Try again'],
    ['the simulation', /entry-.*\.js/, 'Reload the page'],
  ] as const) {
    test(`without ${part}, a link is kept and opens on the next try`, async ({
      app,
      problems,
      site,
    }) => {
      const link = await linkTo(app, BOX2D);
      site.fail(paths);
      await openApp(app, link);
      await expect(alert(app)).toContainText(/could not be loaded.*connection/);
      await expect(app).toHaveURL(link);
      site.fail(null);
      await tryAgain(app, 'Sent', offer);
      await expect(app).toHaveURL(link);
      expectOnlyFailedRequests(problems);
    });
  }

  test('a link that waits can still be opened after other work', async ({
    app,
    problems,
    site,
  }) => {
    const link = await linkTo(app, crateScene('Sent'));
    site.fail(/source-.*\.js/);
    await pauseExample(await openApp(app, link));
    site.fail(/source-.*\.js|\/$/);
    await button(app, 'Try again').click();
    await expect(alert(app)).toContainText('still cannot be reached');

    await app.getByRole('checkbox', { name: 'crate mask bit 1: floor' }).click();
    await expect(app).not.toHaveURL(link);
    await app.goBack();
    await expect(app).toHaveURL(link);
    await expect(alert(app)).toContainText('link could not be opened yet');
    site.fail(null);
    await tryAgain(app, 'Sent');
    expectOnlyFailedRequests(problems);
  });

  test('a save is not called unreadable, and comes back', async ({ app, problems, site }) => {
    await openScene(app, crateScene('Mine'));
    await cutCrate(app);
    await chooseFromFileMenu(app, 'My scenes');
    await expect(app.getByRole('dialog')).toContainText('Mine');
    site.fail(/resume-.*\.js/);
    await clearHttpCache(app);
    for (const _again of [1, 2]) {
      await reloadedBy(app, () => app.reload());
      await expect(alert(app)).toContainText(/safe in My scenes.*connection/);
    }
    site.fail(null);
    await tryAgain(app, 'Mine');
    expect(await idsOf(app)).toContain('crate.1');
    expectOnlyFailedRequests(problems);
  });

  test('without its first script, the page says so', async ({ app, problems, site }) => {
    const link = await linkTo(app, crateScene('Sent'));
    site.fail(/react-.*\.js/);
    await app.goto(link);
    await expect(alert(app)).toContainText('Bitslice could not be loaded');
    await expectAccessible(app, '#not-loaded');
    site.fail(null);
    await tryAgain(app, 'Sent');
    expectOnlyFailedRequests(problems);
  });
});

test('a browser without the Popover API is told which ones work', async ({ page }) => {
  await page.addInitScript('delete HTMLElement.prototype.showPopover');
  await page.goto('./#v1.kept');
  await expect(alert(page)).toContainText(/too old.*Firefox \d+/s);
  await expect(page.locator('#root')).toBeEmpty();
  await expect(page).toHaveURL(/#v1\.kept$/);
});
