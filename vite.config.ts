import react from '@vitejs/plugin-react';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import { box2dClock } from './scripts/box2d-clock.js';
import { box2dGlue } from './scripts/box2d-glue.ts';
import { demoGame } from './scripts/demo-game.ts';
import { licenceNotices } from './scripts/licence-notices.js';
import { matterSimulation } from './scripts/matter-simulation.ts';
import { PAGE_CHUNKS, pageFiles } from './scripts/page-chunks.ts';
import { parsedScenes } from './scripts/parsed-scenes.ts';
import { recorderScripts } from './scripts/recorder-scripts.ts';
import { serviceWorker } from './scripts/service-worker.ts';
import { workerChunk } from './scripts/worker-chunk.ts';

const POLICY = [
  "default-src 'none'",
  // 'wasm-unsafe-eval' lets Box2D's WebAssembly compile. It does not allow eval.
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  // For Share's preview of the player.
  "frame-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any host. The dev server needs inline scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY },
      injectTo: 'head-prepend',
    },
  ],
};

/**
 * In WebKit a `modulepreload` that has failed stays failed, even after a reload (bug 270357). Script
 * tags fetch the first script's imports just as early.
 */
const withoutPreloads: Plugin = {
  name: 'without-preloads',
  apply: 'build',
  config: () => ({ build: { modulePreload: false } }),
  transformIndexHtml: (_html, { chunk }) =>
    chunk!.imports.map((file) => ({
      tag: 'script',
      attrs: { type: 'module', crossorigin: true, src: `./${file}` },
      injectTo: 'head',
    })),
};

/** On a slow machine the bundler would print its own timings, as a warning, at every start. */
const QUIET = { checks: { bundlerTimings: false } };

/** It is a third of the first script and seldom changes, so a browser keeps it across releases. */
const REACT = { name: 'react', test: /node_modules[\\/](react|react-dom|scheduler)[\\/]/ };

/** The oldest that work. index.html and the README name them too. */
const BROWSERS = ['chrome114', 'edge114', 'firefox125', 'safari17', 'ios17'];

/** These mock a module, stub a global or fake the timers, so each has a process of its own. */
const ISOLATED_TESTS = [
  'src/browser/saves/*.test.ts',
  'src/editor/worker/connection.test.ts',
  'src/sim/on-demand.test.ts',
  'src/ui/shell/keys.test.ts',
];

const notices = licenceNotices();

export default defineConfig({
  // Relative addresses let dist/ work from any sub-path.
  base: './',
  plugins: [
    react(),
    box2dGlue(),
    box2dClock,
    matterSimulation,
    workerChunk,
    parsedScenes,
    contentSecurityPolicy,
    withoutPreloads,
    pageFiles,
    recorderScripts,
    demoGame([contentSecurityPolicy, notices.collect]),
    serviceWorker([notices.collect]),
    notices.write,
  ],
  build: {
    target: BROWSERS,
    rolldownOptions: { ...QUIET, output: { codeSplitting: { groups: [REACT, ...PAGE_CHUNKS] } } },
  },
  // For the worker that reads SVG and code, and the benchmark's.
  worker: {
    format: 'es',
    plugins: () => [box2dGlue(), box2dClock, matterSimulation, notices.collect],
    rolldownOptions: QUIET,
  },
  // Pre-bundling would part it from its .wasm file.
  optimizeDeps: { exclude: ['box2d3-wasm'] },
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    // Tests are too short to repay V8's usual inlining (920 bytes): this saves a tenth of their CPU.
    execArgv: ['--max-inlined-bytecode-size-cumulative=100'],
    // So that `box2dClock` reaches it, as it does in the site and the library.
    server: { deps: { inline: ['box2d3-wasm'] } },
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['{src,bin,scripts}/**/*.test.ts'],
          exclude: ISOLATED_TESTS,
          isolate: false,
          runner: './scripts/test-runner.ts',
          setupFiles: './src/sim/testing/setup.ts',
        },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED_TESTS } },
    ],
  },
});
