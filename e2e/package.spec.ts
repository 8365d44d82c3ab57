import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkLibrary } from './library/installed';
import { ROOT } from './support/site';
import { expect, openApp, test as base } from './support/test';

const NOT_IN_A_CLONE = ['.git', 'node_modules', 'dist', 'lib', 'types', 'test-results'];

const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');

const PATHS = [
  'package.json',
  'dist/index.html',
  'types/types.d.ts',
  'bin/bitslice.js',
  'lib/core.js',
  'lib/matter.js',
];
/** Among them are what only a worker bundles, and what is compiled into WebAssembly. */
const ENGINES = ['matter-js', 'box2d3-wasm', 'Box2D, in', 'Emscripten, in'];
const NOTICES = {
  dist: ['Bitslice', 'react-dom', 'uplot', 'workbox-core', ...ENGINES],
  lib: ['Bitslice', 'earcut', ...ENGINES],
};
const RESOLUTIONS = [
  ['esnext', 'bundler'],
  ['nodenext', 'nodenext'],
];
/** The package's declarations are checked too, so one that imports a missing package fails. */
const STRICTEST = {
  strict: true,
  exactOptionalPropertyTypes: true,
  skipLibCheck: false,
  declaration: true,
  types: [],
  noEmit: true,
};

/** npm tells the scripts that it runs about this checkout, which the installs must not hear of. */
const env = {
  ...process.env,
  npm_config_local_prefix: undefined,
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

function run(cwd: string, program: string, ...args: string[]) {
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

const test = base.extend<{ folders: { clone: string; user: string } }>({
  // The work is done on a copy, because packing rebuilds dist/ under the other tests.
  folders: async ({ browserName }, provide) => {
    const temp = mkdtempSync(join(tmpdir(), `bitslice-${browserName}-`));
    const [clone, user] = [join(temp, 'clone'), join(temp, 'user')];
    cpSync(ROOT, clone, {
      recursive: true,
      filter: (path) => !NOT_IN_A_CLONE.includes(relative(ROOT, path)),
    });
    mkdirSync(user);
    writeFileSync(join(user, 'package.json'), '{}');
    await provide({ clone, user });
    rmSync(temp, { recursive: true });
  },
});

const SOURCES = {
  'a tarball': (clone: string) => join(clone, run(clone, 'npm', 'pack', '--silent')),
  'a git URL': (clone: string) => {
    run(clone, 'git', 'init');
    run(clone, 'git', 'add', '.');
    run(
      clone,
      'git',
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.com',
      'commit',
      '--no-gpg-sign',
      '-m',
      'Copy',
    );
    return `git+${pathToFileURL(clone).href}`;
  },
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the package serves the app, runs in Node and has its types`, async ({
    browser,
    folders: { clone, user },
  }) => {
    test.slow();
    const installed = source(clone);
    run(user, 'npm', 'install', installed);
    expect(readdirSync(join(user, 'node_modules'))).not.toContain('vite');
    expect(run(user, 'npx', '--offline', 'bitslice', '--version')).toMatch(/^\d+\.\d+\.\d+/);

    const { resolve } = createRequire(join(user, 'package.json'));
    for (const path of PATHS) expect(resolve(`bitslice/${path}`)).toContain(join('bitslice', path));

    for (const [folder, names] of Object.entries(NOTICES)) {
      const notices = readFileSync(resolve(`bitslice/${folder}/LICENSES.md`), 'utf8');
      expect(names.filter((bundled) => !notices.includes(`\n## ${bundled} `))).toEqual([]);
    }

    cpSync(join(ROOT, 'e2e/fixtures/package'), user, { recursive: true });
    // The same program as an ES module. The folder's package.json makes the other one CommonJS.
    cpSync(join(user, 'typed.ts'), join(user, 'typed.mts'));
    for (const [module, moduleResolution] of RESOLUTIONS) {
      const compilerOptions = { ...STRICTEST, module, moduleResolution };
      for (const files of [['referenced.ts'], ['typed.ts', 'typed.mts']]) {
        writeFileSync(join(user, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
        run(ROOT, process.execPath, TSC, '--project', user);
      }
    }

    const landings = execFileSync(process.execPath, ['sandboxes.mjs'], {
      cwd: user,
      encoding: 'utf8',
      // ms. Only a process that something keeps alive gets this far.
      timeout: 60_000,
    });
    expect(landings).toBe('matter start 2\n'.repeat(2) + 'box2d start 2\n'.repeat(2));

    const server = spawn(join(user, 'node_modules/.bin/bitslice'), ['--port', '0'], { cwd: user });
    const page = await browser.newPage();
    try {
      const [printed] = await once(server.stdout, 'data');
      expect(String(printed)).toContain('http://127.0.0.1:');
      await openApp(page, /http\S+/.exec(printed)![0]);
      expect((await page.evaluate(() => window.bitslice.state())).bodies).not.toEqual([]);
      if (installed.endsWith('.tgz')) await checkLibrary(user, installed, page);
    } finally {
      server.kill();
      await page.close();
    }
  });
}
