import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { provideBrowser } from './provide-browser.js';
import { tempFolder, writeFiles } from './testing/temp-folder';

const PLAYWRIGHT_INSTALL = 'playwright install --no-shell chromium';
const APT_INSTALL = 'apt-get install --yes --no-install-recommends chromium';

/** A pretend machine. Only the commands in `effects` succeed, and each leaves those files. */
function machine(files: Record<string, string>, { effects = {}, isRoot = true, chosen = '' } = {}) {
  const folder = tempFolder(files);
  const outcomes = new Map<string, Record<string, string>>(Object.entries(effects));
  const ran: string[] = [];
  const said: string[] = [];
  const browser = provideBrowser({
    env: { PATH: join(folder, 'bin'), CHROMIUM: chosen && join(folder, chosen) },
    playwrightsOwn: join(folder, 'playwright/chrome'),
    isRoot,
    run(command) {
      ran.push(command);
      writeFiles(folder, outcomes.get(command) ?? {});
      return outcomes.has(command);
    },
    async launch(path) {
      if (readFileSync(path, 'utf8') === 'broken') throw new Error('A library is missing.');
    },
    say: (text) => said.push(text),
  });
  return { browser: browser.then((path) => relative(folder, path)), ran, said };
}

test("CHROMIUM comes first, then the PATH, then Playwright's own, with nothing installed", async () => {
  const all = { mine: '', 'bin/google-chrome': '', 'playwright/chrome': '' };
  const machines = [
    machine(all, { chosen: 'mine' }),
    machine(all),
    machine({ 'playwright/chrome': '' }),
  ];
  expect(await Promise.all(machines.map(({ browser }) => browser))).toEqual(Object.keys(all));
  expect(machines.flatMap(({ ran }) => ran)).toEqual([]);
});

test.each([
  ['absent', /CHROMIUM is set to .*absent.*not a program/],
  ['mine', /CHROMIUM names does not start/],
])('a wrong CHROMIUM (%s) is an error, and no other browser stands in', async (chosen, message) => {
  const { browser, ran } = machine({ mine: 'broken', 'bin/chromium': '' }, { chosen });
  await expect(browser).rejects.toThrow(message);
  expect(ran).toEqual([]);
});

test('with no browser that starts, Playwright installs one', async () => {
  const effects = { [PLAYWRIGHT_INSTALL]: { 'playwright/chrome': '' } };
  const { browser, ran, said } = machine(
    { 'bin/chromium': 'broken', 'bin/apt-get': '' },
    { effects },
  );
  expect(await browser).toBe('playwright/chrome');
  expect(ran).toEqual([PLAYWRIGHT_INSTALL]);
  expect(said.join()).toContain('Installing Chromium with Playwright');
});

test('where Playwright fails, the package manager installs one, saying so', async () => {
  const effects = { [APT_INSTALL]: { 'bin/chromium': '' } };
  const { browser, ran, said } = machine({ 'bin/apt-get': '' }, { effects });
  expect(await browser).toBe('bin/chromium');
  expect(ran).toEqual([
    PLAYWRIGHT_INSTALL,
    'apt-get update',
    APT_INSTALL,
    `${APT_INSTALL}-headless-shell`,
  ]);
  expect(said.join()).toContain('Installing Chromium with apt-get');
});

test('sudo is used where it needs no password', async () => {
  const effects = { 'sudo -n true': {}, 'sudo -n apk add chromium': { 'bin/chromium': '' } };
  const { browser } = machine({ 'bin/apk': '', 'bin/sudo': '' }, { effects, isRoot: false });
  expect(await browser).toBe('bin/chromium');
});

test('without the rights it leaves the system alone, fails and says what to install', async () => {
  const { browser, ran } = machine({ 'bin/apt-get': '', 'bin/sudo': '' }, { isRoot: false });
  await expect(browser).rejects.toThrow(/Install Chromium or Google Chrome.*CHROMIUM/);
  expect(ran).toEqual([PLAYWRIGHT_INSTALL, 'sudo -n true']);
});
