import react from '@vitejs/plugin-react';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import { box2dGlue } from './scripts/box2d-glue.ts';
import { licenceNotices } from './scripts/licence-notices.js';
import { matterSimulation } from './scripts/matter-simulation.ts';
import { serviceWorker } from './scripts/service-worker.ts';

const POLICY = [
  "default-src 'none'",
  // 'wasm-unsafe-eval' lets Box2D's WebAssembly compile. It does not allow eval.
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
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

/** Left alone, what start-up shares with lazy panels is split into dozens of files that gzip badly. */
const START_UP = { name: 'start-up', tags: ['$initial' as const] };

/** The oldest that work. index.html and the README name them too. */
const BROWSERS = ['chrome114', 'edge114', 'firefox125', 'safari17', 'ios17'];

/**
 * These keep no state and stub no global, so they share their modules, and run faster. The one that
 * is left out loads its modules afresh.
 */
const PURE_TESTS =
  'src/{geometry,filters,contacts,scene,code,formats,engines,sim}/**/!(load-machines).test.ts';

const notices = licenceNotices();

export default defineConfig({
  // Relative addresses let dist/ work from any sub-path.
  base: './',
  plugins: [
    react(),
    box2dGlue(),
    contentSecurityPolicy,
    withoutPreloads,
    serviceWorker([notices.collect]),
    notices.write,
  ],
  build: {
    target: BROWSERS,
    rolldownOptions: { ...QUIET, output: { codeSplitting: { groups: [REACT, START_UP] } } },
  },
  worker: {
    format: 'es',
    plugins: () => [box2dGlue(), matterSimulation, notices.collect],
    rolldownOptions: QUIET,
  },
  // Pre-bundling would part it from its .wasm file.
  optimizeDeps: { exclude: ['box2d3-wasm'] },
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: { name: 'pure', include: [PURE_TESTS], isolate: false },
      },
      {
        extends: true,
        test: {
          name: 'isolated',
          include: ['{src,bin,scripts}/**/*.test.ts'],
          exclude: [PURE_TESTS],
        },
      },
    ],
  },
});
