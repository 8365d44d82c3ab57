import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { licenceNotices } from './licence-notices.js';
import { tempFolder } from './testing/temp-folder';

function installed(name, licence) {
  return {
    [`node_modules/${name}/package.json`]: JSON.stringify({ name, version: '1.2.3' }),
    [`node_modules/${name}/index.js`]: `console.log('${name}')`,
    ...(licence && { [`node_modules/${name}/LICENSE.txt`]: licence }),
  };
}

async function noticesOf(files) {
  const root = tempFolder({
    'index.html': '<script type="module" src="./page.js"></script>',
    ...files,
  });
  const { collect, write } = licenceNotices();
  await build({ root, logLevel: 'silent', plugins: [write], worker: { plugins: () => [collect] } });
  return readFileSync(join(root, 'dist/LICENSES.md'), 'utf8');
}

test('lists what the page and its worker bundle, each once, and nothing else', async () => {
  const notices = await noticesOf({
    'page.js': `import 'both'; import('@scope/lazy');
      new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })`,
    'worker.js': `import 'both'; import 'box2d3-wasm'`,
    ...installed('both', 'Terms of both'),
    ...installed('@scope/lazy', 'Terms of lazy'),
    ...installed('box2d3-wasm', 'Terms of the wrapper'),
    ...installed('unused', 'Terms of unused'),
  });
  expect(notices.match(/Terms of .*/g)).toEqual([
    'Terms of lazy',
    'Terms of both',
    'Terms of the wrapper',
  ]);
  expect(notices).toContain('## @scope/lazy 1.2.3');
  expect(notices).toMatch(/Erin Catto\s+Permission is hereby granted/);
  expect(notices).toMatch(/^## vite /m);
});

test('says where the source of a package under the MPL is', async () => {
  const notices = await noticesOf({
    'page.js': `import 'open'`,
    ...installed('open', 'Terms of open'),
    'node_modules/open/package.json': '{"name": "open", "version": "2.0.0", "license": "MPL-2.0"}',
  });
  expect(notices).toContain('Its source is the npm package open@2.0.0');
});

test('a bundled package with no licence file stops the build', async () => {
  await expect(noticesOf({ 'page.js': `import 'bare'`, ...installed('bare') })).rejects.toThrow(
    'bare is bundled, and has no licence file',
  );
});
