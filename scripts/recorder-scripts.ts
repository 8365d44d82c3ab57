import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
import type { Plugin } from 'vite';

const ENTRY = fileURLToPath(new URL('../src/library/inspect/script.ts', import.meta.url));

/** A page on another origin can load the classic script from any host. The module needs CORS. */
const SCRIPTS = [
  { fileName: 'inspect.js', format: 'iife', address: 'document.currentScript.src' },
  { fileName: 'inspect.mjs', format: 'es', address: 'import.meta.url' },
] as const;

/** Puts `bitslice/inspect` in the site, as scripts that import nothing. */
export const recorderScripts: Plugin = {
  name: 'recorder-scripts',
  apply: 'build',
  async generateBundle() {
    for (const { fileName, format, address } of SCRIPTS) {
      const { output } = await build({
        input: ENTRY,
        write: false,
        platform: 'browser',
        transform: { target: 'es2022', define: { SCRIPT_URL: address } },
        treeshake: { moduleSideEffects: false },
        checks: { bundlerTimings: false },
        output: { format, name: 'Bitslice', minify: true },
      });
      this.emitFile({ type: 'asset', fileName, source: output[0].code });
    }
  },
};
