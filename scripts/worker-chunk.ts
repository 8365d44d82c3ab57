import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';

export const WORKER_ENTRY = normalizePath(
  fileURLToPath(new URL('../src/sim/worker/entry.ts', import.meta.url)),
);

const ADDRESS = "new URL('../sim/worker/entry.ts', import.meta.url)";

function replaced(source: string, old: string, text: string): { code: string; map: null } {
  if (!source.includes(old)) throw new Error(`The worker's build no longer finds ${old}.`);
  return { code: source.replace(old, text), map: null };
}

/**
 * Vite bundles a worker by itself, so the geometry and the edits would be fetched twice. This makes
 * it an entry of the page's own build, with which it shares files.
 */
export const workerChunk: Plugin = {
  name: 'worker-chunk',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /browser\/worker-port\.ts$|vite\/preload-helper/ },
    handler(source, id) {
      // Vite's wrapper of each `import()` reports a failure to `window`, which a worker lacks.
      if (id.includes('preload-helper'))
        return replaced(source, 'window.dispatchEvent', 'self.dispatchEvent');
      const file = this.emitFile({ type: 'chunk', id: WORKER_ENTRY, preserveSignature: false });
      return replaced(source, ADDRESS, `import.meta.ROLLUP_FILE_URL_${file}`);
    },
  },
};
