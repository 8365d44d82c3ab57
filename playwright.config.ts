import { availableParallelism } from 'node:os';
import { chromium, defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/find-browser.js';

/** No page lives long enough to repay V8's usual compiling, or its collector's threads. */
const SHORT_LIVED = [
  '--no-maglev',
  // It is 3,000 by default. A simulation's hot code still gets there.
  '--invocation-count-for-turbofan=40000',
  '--single-threaded-gc',
  '--min-semi-space-size=16',
];

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  globalSetup: './e2e/support/global-setup.ts',
  forbidOnly: Boolean(process.env.CI),
  // A test waits for frames, and the package's for npm, so it takes three to keep two cores busy.
  workers: Math.max(3, Math.floor(availableParallelism() / 2)),
  // Otherwise the run ends with one worker going through a whole file.
  fullyParallel: true,
  reporter: 'list',
  // Generous, because they only say when to give up: no test depends on how long things take.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    // Known once the global setup has run. Each worker reads this file again after that.
    baseURL: process.env.BITSLICE_URL,
    viewport: { width: 1280, height: 720 },
    locale: 'en-US',
    // It would copy the whole site for every test, and hide requests from `route`.
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(process.env, chromium.executablePath()),
      args: [`--js-flags=${SHORT_LIVED.join(' ')}`],
    },
  },
});
