import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { ROOT, serveBuild, serveFolder } from '../e2e/support/site';
import { findBrowser } from '../scripts/find-browser.js';
import { MEASURES, type Lab, type Measure } from './measures';

// `npm run bench` takes every measure, and `npm run bench -- drawing stroke` only those named.

function row({ title, unit, goal }: Measure, ours: number, baseline?: number): string {
  const figure = (value: number): string => `${Number(value.toPrecision(3))} ${unit}`.padStart(10);
  const result = baseline === undefined ? ours : ours / baseline;
  const beside =
    baseline === undefined ? '' : `${figure(baseline)}${`${result.toPrecision(3)}×`.padStart(9)}`;
  return `${title.padEnd(44)}${figure(ours)}${beside.padEnd(19)}   ≤ ${goal} ${result <= goal ? 'met' : 'MISSED'}`;
}

const keys = process.argv.slice(2);
const unknown = keys.find((key) => !MEASURES.some((measure) => measure.key === key));
if (unknown !== undefined) {
  console.error(
    `There is no measure "${unknown}". There are: ${[...new Set(MEASURES.map(({ key }) => key))].join(', ')}.`,
  );
  process.exit(2);
}

const outDir = `${ROOT}node_modules/.bench`;
await build({
  configFile: `${ROOT}vite.config.ts`,
  root: `${ROOT}bench`,
  logLevel: 'error',
  build: { outDir, emptyOutDir: true },
});
const [app, bench] = [await serveBuild(), await serveFolder(outDir)];
const browser = await chromium.launch({
  executablePath: findBrowser(process.env, chromium.executablePath()),
  args: ['--js-flags=--expose-gc', '--enable-precise-memory-info'],
});
const lab: Lab = {
  appUrl: app.url,
  benchUrl: bench.url,
  // The offline copy is made after the first picture, and would disturb what is measured then.
  newPage: () =>
    browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' }),
};

try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}\n`);
  console.log(
    `${'Medians'.padEnd(44)}${'ours'.padStart(10)}${'baseline'.padStart(10)}${'ratio'.padStart(9)}   goal`,
  );
  for (const measure of MEASURES.filter(({ key }) => keys.length === 0 || keys.includes(key))) {
    console.log(row(measure, ...(await measure.take(lab))));
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
} finally {
  await browser.close();
  app.close();
  bench.close();
}
