import { findProgram, listBrowsers } from './find-browser.js';

const APT_INSTALL = 'apt-get install --yes --no-install-recommends';

/** Each system package manager, with the commands that make it install Chromium. */
const PACKAGE_MANAGERS = new Map([
  [
    'apt-get',
    ['apt-get update', `${APT_INSTALL} chromium`, `${APT_INSTALL} chromium-headless-shell`],
  ],
  ['dnf', ['dnf install --assumeyes chromium']],
  ['zypper', ['zypper --non-interactive install chromium']],
  ['pacman', ['pacman --sync --noconfirm chromium']],
  ['apk', ['apk add chromium']],
]);

/**
 * @typedef {object} Machine
 * @property {NodeJS.ProcessEnv} env
 * @property {string} playwrightsOwn Where Playwright keeps its Chromium, installed or not.
 * @property {boolean} isRoot
 * @property {(command: string) => boolean} run
 * @property {(browser: string) => Promise<unknown>} launch Rejects if the browser cannot start.
 * @property {(text: string) => void} say
 */

/**
 * A browser can be there and not start: it may lack a library, or be the stub of a snap.
 *
 * @param {Machine} machine
 * @returns {Promise<string | undefined>}
 */
async function findWorkingBrowser({ env, playwrightsOwn, launch, say }) {
  for (const browser of listBrowsers(env, playwrightsOwn)) {
    try {
      await launch(browser);
      return browser;
    } catch (error) {
      say(`${browser} does not start. ${String(error)}`);
    }
  }
  if (env.CHROMIUM) throw new Error('The browser that CHROMIUM names does not start.');
  return undefined;
}

/** @param {Machine} machine */
function installWithPlaywright({ run, say }) {
  say('No working browser was found. Installing Chromium with Playwright…');
  run('playwright install --no-shell chromium');
}

/** @param {Machine} machine */
function installWithSystem({ env, isRoot, run, say }) {
  const manager = [...PACKAGE_MANAGERS].find(([name]) => findProgram(name, env));
  if (!manager) return;
  const [name, commands] = manager;
  // With -n, sudo fails instead of asking for a password.
  if (!isRoot && !(findProgram('sudo', env) && run('sudo -n true'))) {
    say(`Installing Chromium with ${name} needs rights that this user does not have.`);
    return;
  }
  say(`Playwright could not provide a browser. Installing Chromium with ${name}…`);
  for (const command of commands) run(isRoot ? command : `sudo -n ${command}`);
}

/**
 * Finds a browser for the tests, installing one if it must. Rejects if none can be had.
 *
 * @param {Machine} machine
 * @returns {Promise<string>} Its full path.
 */
export async function provideBrowser(machine) {
  let browser = await findWorkingBrowser(machine);
  for (const install of [installWithPlaywright, installWithSystem]) {
    if (browser) break;
    install(machine);
    browser = await findWorkingBrowser(machine);
  }
  if (browser) return browser;
  throw new Error(
    'The browser tests need Chromium, and it could not be installed. Install Chromium or Google ' +
      'Chrome (on Debian: sudo apt-get install chromium), then put it on the PATH or set CHROMIUM ' +
      'to its full path.',
  );
}
