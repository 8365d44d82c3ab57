// `npm test`, once the packages are installed. It stops at the first check that fails.
import { chromium } from '@playwright/test';
import { provideBrowser } from './provide-browser.js';
import { run } from './run.js';

const CHECKS = [
  'prettier --check .',
  'oxlint --deny-warnings',
  'tsc',
  'tsc --project src/browser/service-worker',
  'vitest run',
  'playwright test',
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

  for (const check of CHECKS) {
    console.log(`\n> ${check}`);
    if (!run(check, { env: { ...process.env, CHROMIUM: browser } })) {
      throw new Error(`This check failed: npx ${check}`);
    }
  }
} catch (error) {
  console.error(`\n${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
