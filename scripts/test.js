// `npm test`, once the packages are installed. It stops after the first stage that fails.
import { chromium } from '@playwright/test';
import { provideBrowser } from './provide-browser.js';
import { run, runInBackground } from './run.js';

/** The checks of a stage run side by side. */
const STAGES = [
  ['oxfmt --check', 'oxlint --deny-warnings', 'tsc', 'tsc --project src/browser/service-worker'],
  ['vitest run'],
  ['playwright test'],
];

try {
  const browser = await provideBrowser({
    env: process.env,
    playwrightsOwn: chromium.executablePath(),
    isRoot: process.getuid?.() === 0,
    run,
    launch: async (executablePath) => (await chromium.launch({ executablePath })).close(),
    say: console.log,
  });
  console.log(`The browser tests will use ${browser}`);

  const env = { ...process.env, CHROMIUM: browser };
  for (const checks of STAGES) {
    console.log(checks.map((check) => `\n> ${check}`).join(''));
    const passed = await Promise.all(checks.map((check) => runInBackground(check, { env })));
    const failed = checks.filter((_check, index) => !passed[index]);
    if (failed.length > 0) {
      throw new Error(failed.map((check) => `This check failed: npx ${check}`).join('\n'));
    }
  }
} catch (error) {
  console.error(`\n${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
