// Builds lib/ and types/. To add an entry, write src/library/<name>.ts and give package.json the
// export "./<name>": "./lib/<name>.js".
import { readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build as bundle } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { build } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { licenceNotices } from './licence-notices.js';
import { ROOT, run } from './run.js';

const NAMES = Object.values(manifest.exports).flatMap((target) =>
  typeof target === 'string' && target.startsWith('./lib/') ? [basename(target, '.js')] : [],
);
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

await build({
  configFile: false,
  root: ROOT,
  publicDir: false,
  logLevel: 'warn',
  plugins: [box2dWasm, licenceNotices().write],
  // Everything is bundled, so that the package runs the very engines that the site does.
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'lib',
    ssrEmitAssets: true,
    rolldownOptions: {
      checks,
      input: NAMES.map((name) => join(ROOT, `src/library/${name}.ts`)),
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
