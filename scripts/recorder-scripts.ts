import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
import type { Plugin } from 'vite';

const ENTRY = fileURLToPath(new URL('../src/library/inspect/script.ts', import.meta.url));

/** A page on another origin can load the classic script from any host. The module needs CORS. */
const SCRIPTS = [
  { fileName: 'inspect.js', format: 'iife', address: 'document.currentScript.src' },
  { fileName: 'inspect.mjs', format: 'es', address: 'import.meta.url' },
] as const;

async function bundle({ format, address }: (typeof SCRIPTS)[number]): Promise<string> {
  const { output } = await build({
    input: ENTRY,
    write: false,
    platform: 'browser',
    transform: { target: 'es2022', define: { SCRIPT_URL: address } },
    treeshake: { moduleSideEffects: false },
    checks: { bundlerTimings: false },
    output: { format, name: 'Bitslice', minify: true },
  });
  return output[0].code;
}

/** Puts `bitslice/inspect` in the site, as scripts that import nothing. The dev server has them too. */
export const recorderScripts: Plugin = {
  name: 'recorder-scripts',
  async generateBundle() {
    for (const script of SCRIPTS)
      this.emitFile({ type: 'asset', fileName: script.fileName, source: await bundle(script) });
  },
  configureServer({ middlewares }) {
    for (const script of SCRIPTS) {
      middlewares.use(`/${script.fileName}`, (_request, response, next) => {
        bundle(script).then(
          (code) => response.setHeader('Content-Type', 'text/javascript').end(code),
          next,
        );
      });
    }
  },
};
