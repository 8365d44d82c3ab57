import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The shell finds npm's wrappers on Windows too. */
const IN_PROJECT = /** @type {const} */ ({ cwd: ROOT, shell: true, stdio: 'inherit' });

/**
 * Runs a command line in the project's folder.
 *
 * @param {string} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean} Whether it succeeded.
 */
export function run(command, options) {
  return spawnSync(command, { ...IN_PROJECT, ...options }).status === 0;
}

/**
 * As `run`, but other commands can start before it ends.
 *
 * @param {string} command
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<boolean>} Whether it succeeded.
 */
export async function runInBackground(command, options) {
  const [status] = await once(spawn(command, { ...IN_PROJECT, ...options }), 'close');
  return status === 0;
}
