import { existsSync } from 'node:fs';

/**
 * A checkout runs the source, so that it needs no build and is never out of date.
 *
 * @returns {Promise<typeof import('../src/cli/check-command.ts')>}
 */
async function loadCommand() {
  const source = new URL('../src/cli/check-command.ts', import.meta.url);
  if (!existsSync(source)) return import(new URL('../lib/check-command.js', import.meta.url).href);
  const { register } = await import('tsx/esm/api');
  register({ tsconfig: false });
  return import(source.href);
}

/** @param {string[]} args Those after `check`. */
export async function runCheck(args) {
  try {
    const { exitCode, stdout, stderr } = (await loadCommand()).checkCommand(args);
    if (stdout) console.log(stdout);
    if (stderr) console.error(stderr);
    process.exitCode = exitCode;
  } catch (error) {
    console.error(`bitslice: ${/** @type {Error} */ (error).message}`);
    console.error('In a checkout, run "npm install" first. Otherwise, install the package again.');
    process.exitCode = 2;
  }
}
