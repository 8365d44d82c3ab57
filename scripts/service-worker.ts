import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';

const ENTRY = fileURLToPath(new URL('../src/browser/service-worker/entry.ts', import.meta.url));

/** What the page asks for. Some hosts refuse to serve the rest, which would fail the whole copy. */
const KEPT = /^(assets|demo)\/|\.(js|svg|png|webmanifest)$/;

/** Workbox's list of files to keep, in the order in which it fetches them. */
function listFiles(folder: string): object[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const urls = paths.map((path) => path.replaceAll(sep, '/')).filter((url) => KEPT.test(url));
  return [...urls.toSorted(), 'index.html'].map((url) => {
    const hash = createHash('sha256').update(readFileSync(join(folder, url)));
    // Some hosts answer for a missing file with index.html, which must not be kept in its place.
    return url.startsWith('assets/')
      ? { url, revision: null, integrity: `sha256-${hash.digest('base64')}` }
      : { url, revision: hash.digest('hex').slice(0, 16) };
  });
}

/** Once the site is written, builds the service worker that keeps a copy of it. */
export function serviceWorker(plugins: Plugin[]): Plugin {
  return {
    name: 'service-worker',
    apply: 'build',
    async writeBundle({ dir }, bundle) {
      const first = Object.values(bundle).find(
        (file) => file.type === 'chunk' && file.facadeModuleId?.endsWith('.html'),
      )!;
      await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        plugins,
        define: {
          FILES: JSON.stringify(listFiles(dir!)),
          FIRST_SCRIPT: JSON.stringify(first.fileName),
        },
        build: {
          outDir: dir!,
          emptyOutDir: false,
          target: this.environment.config.build.target,
          rolldownOptions: {
            input: ENTRY,
            checks: { bundlerTimings: false },
            // Firefox 125 cannot run a module as a service worker.
            output: { format: 'iife', entryFileNames: 'service-worker.js' },
          },
        },
      });
    },
  };
}
