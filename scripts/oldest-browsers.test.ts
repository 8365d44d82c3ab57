import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import config from '../vite.config';
import { ROOT } from './run.js';

test.each(['index.html', 'README.md'])('%s names the browsers that the build is for', (file) => {
  const text = readFileSync(join(ROOT, file), 'utf8').replaceAll(/\s+/g, ' ');
  const [, chromium, firefox, webkit] =
    /Chrome or Edge (\d+), Firefox (\d+), or Safari or iOS (\d+)/.exec(text);
  expect(config.build.target).toEqual([
    `chrome${chromium}`,
    `edge${chromium}`,
    `firefox${firefox}`,
    `safari${webkit}`,
    `ios${webkit}`,
  ]);
});
