import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';
import type { Scene } from '../src/scene/model/types';

const PARSER = fileURLToPath(new URL('../src/scene/schema/parse.ts', import.meta.url));
const QUERY = /\?parsed$/;

let parser: Promise<{ module: { parseScene(input: unknown): Scene } }> | undefined;

/** `scene.json?parsed` is checked and completed by the build, so that the page needs no schema for it. */
export const parsedScenes: Plugin = {
  name: 'parsed-scenes',
  enforce: 'pre',
  load: {
    filter: { id: QUERY },
    async handler(id) {
      const { module } = await (parser ??= runnerImport(PARSER));
      const file = id.replace(QUERY, '');
      this.addWatchFile(file);
      const scene = module.parseScene(JSON.parse(readFileSync(file, 'utf8')));
      return `export default ${JSON.stringify(scene)};`;
    },
  },
};
