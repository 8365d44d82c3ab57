import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';

const ROOT = fileURLToPath(new URL('../demo', import.meta.url));

/** Builds demo/ into the site's folder of that name. Like any game, it shares no file with the app. */
export function demoGame(plugins: Plugin[]): Plugin {
  return {
    name: 'demo-game',
    apply: 'build',
    writeBundle: {
      // The service worker lists its files.
      order: 'pre',
      sequential: true,
      async handler({ dir }) {
        await build({
          configFile: false,
          root: ROOT,
          base: './',
          logLevel: 'warn',
          plugins,
          build: {
            outDir: join(dir!, 'demo'),
            emptyOutDir: false,
            assetsDir: '',
            modulePreload: false,
            target: this.environment.config.build.target,
            rolldownOptions: { checks: { bundlerTimings: false } },
          },
        });
      },
    },
  };
}
