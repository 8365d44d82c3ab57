import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** The usual names of Chromium, and of the browsers built on it. The bare shell is the quickest. */
const BROWSER_NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome-stable',
  'google-chrome',
  'chrome',
  'microsoft-edge',
  'msedge',
];

/** @param {string} path @returns {boolean} */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {NodeJS.ProcessEnv} env
 * @returns {string | undefined} The program's full path, if it is on the PATH.
 */
export function findProgram(name, env) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(folder, file)).find(isProgram);
}

/**
 * The browsers to hand, best first: only `CHROMIUM` if it is set, else those on the PATH and then
 * Playwright's own.
 *
 * @param {NodeJS.ProcessEnv} env
 * @param {string} playwrightsOwn Where Playwright keeps its Chromium, installed or not.
 * @returns {string[]} Their full paths.
 */
export function listBrowsers(env, playwrightsOwn) {
  if (env.CHROMIUM) {
    const chosen = isProgram(env.CHROMIUM) ? resolve(env.CHROMIUM) : findProgram(env.CHROMIUM, env);
    if (chosen) return [chosen];
    throw new Error(
      `CHROMIUM is set to "${env.CHROMIUM}", which is not a program. Correct it or unset it.`,
    );
  }
  const onPath = BROWSER_NAMES.flatMap((name) => findProgram(name, env) ?? []);
  return isProgram(playwrightsOwn) ? [...onPath, playwrightsOwn] : onPath;
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @param {string} playwrightsOwn
 * @returns {string | undefined} The first of `listBrowsers`.
 */
export function findBrowser(env, playwrightsOwn) {
  return listBrowsers(env, playwrightsOwn)[0];
}
