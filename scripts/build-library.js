// Builds lib/ and types/. To add an entry, write src/library/<name>.ts and give package.json the
// export "./<name>": "./lib/<name>.js", and a line in `typesVersions`.
import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build as bundle } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { build } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { box2dClock } from './box2d-clock.js';
import { licenceNotices } from './licence-notices.js';
import { ROOT, run } from './run.js';

const NAMES = Object.values(manifest.exports).flatMap((target) =>
  typeof target === 'string' && target.startsWith('./lib/') ? [basename(target, '.js')] : [],
);
/** Every other entry runs in a browser too. */
const FOR_NODE = ['node'];
/** What a bare `bitslice` offers. Each entry has an `explain` of its own, so that is left out. */
const AT_THE_ROOT = {
  core: 'collides, ContactTracker, sliceShape',
  matter: 'slice, trackContacts',
};
const LIB = join(ROOT, 'lib');
const TYPES = join(ROOT, 'types');
/** The `outDir` of tsconfig.types.json. */
const UNBUNDLED = join(TYPES, 'unbundled');
/** On a slow machine the bundler would print its own timings, as a warning. */
const checks = { bundlerTimings: false };

/**
 * Each build of Box2D reads its WebAssembly from a file beside its own code.
 *
 * @type {import('vite').Plugin}
 */
const box2dWasm = {
  name: 'box2d-wasm',
  transform: {
    filter: { id: /box2d3-wasm.*Box2D\.\w+\.mjs$/ },
    handler(_source, id) {
      const wasm = id.replace(/mjs$/, 'wasm');
      this.emitFile({ type: 'asset', fileName: basename(wasm), source: readFileSync(wasm) });
    },
  },
};

/**
 * No constant at the top of an entry does anything but make a value. Told so, a game's bundler
 * drops those that the game does not use, such as all of the geometry beside `trackContacts`.
 *
 * @type {import('rolldown').Plugin}
 */
const pureConstants = {
  name: 'pure-constants',
  renderChunk: (code) =>
    code
      .replace(/^const [\w$]+ = (?=[\w$.]+\()/gm, '$&/* @__PURE__ */ ')
      // esbuild keeps even a product, in case a factor has a `valueOf`.
      .replace(
        /^(const [\w$]+ = )([\w.() +-]+\*[\w.() *+-]+);$/gm,
        '$1/* @__PURE__ */ (() => $2)();',
      ),
};

/** @type {(folder: string) => string} */
const rootExports = (folder) =>
  Object.entries(AT_THE_ROOT)
    .map(([name, offers]) => `export { ${offers} } from '${folder}/${name}.js';\n`)
    .join('');

const notices = licenceNotices();
rmSync(LIB, { recursive: true, force: true });

// Each is one file that imports nothing, so that a page can load it as it is.
for (const name of NAMES.filter((entry) => !FOR_NODE.includes(entry))) {
  await bundle({
    input: join(ROOT, `src/library/${name}.ts`),
    platform: 'browser',
    transform: { target: 'es2022' },
    checks,
    treeshake: { moduleSideEffects: false },
    plugins: [pureConstants, notices.collect],
    output: {
      file: join(LIB, `${name}.js`),
      postBanner: `// bitslice/${name} ${manifest.version}. Its licence, and those of what it bundles, are in LICENSES.md.`,
    },
  });
}
writeFileSync(join(LIB, 'index.js'), rootExports('.'));

await build({
  configFile: false,
  root: ROOT,
  publicDir: false,
  logLevel: 'warn',
  plugins: [box2dWasm, box2dClock, notices.write],
  // Everything is bundled, so that the package runs the very engines that the site does.
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: LIB,
    emptyOutDir: false,
    ssrEmitAssets: true,
    rolldownOptions: {
      checks,
      input: [...FOR_NODE.map((name) => `library/${name}`), 'cli/check-command'].map((path) =>
        join(ROOT, `src/${path}.ts`),
      ),
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});

rmSync(TYPES, { recursive: true, force: true });
if (!run('tsc --project tsconfig.types.json')) throw new Error('The types did not compile.');
// Bundling drops the declarations that no entry reaches, and with them the imports of packages
// that a user lacks. The plugin is held at its last version for Node 20. Given declarations it
// never loads TypeScript, so package.json overrides the version that it asks for.
await bundle({
  input: {
    'types/types.d': join(UNBUNDLED, 'editor/api/types.d.ts'),
    ...Object.fromEntries(
      NAMES.map((name) => [`lib/${name}.d`, join(UNBUNDLED, `library/${name}.d.ts`)]),
    ),
  },
  external: /^[\w@][^:]*$/,
  treeshake: { moduleSideEffects: 'no-external' },
  checks,
  plugins: [dts({ dtsInput: true, tsconfig: false })],
  output: { dir: ROOT, chunkFileNames: 'types/[name]-[hash].js' },
});
rmSync(UNBUNDLED, { recursive: true });
appendFileSync(join(TYPES, 'types.d.ts'), `\n${rootExports('../lib')}`);
