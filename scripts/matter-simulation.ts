import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const ENTRY = createRequire(import.meta.url).resolve('matter-js/src/module/main.js');

/** What draws, takes input or builds demos, and the lines that set those up. */
const UNUSED = /\b(Render|Runner|Mouse|MouseConstraint|Svg|Composites|Grid|SAT|World|deprecated)\b/;

/** Gives the worker only the modules of Matter.js that simulate, each as it is. */
export const matterSimulation: Plugin = {
  name: 'matter-simulation',
  apply: 'build',
  enforce: 'pre',
  // The benchmark's baselines keep the whole library.
  resolveId: (source, importer) =>
    source === 'matter-js' && importer?.includes('/src/engines/') ? ENTRY : null,
  load(id) {
    if (id !== ENTRY) return null;
    const lines = readFileSync(ENTRY, 'utf8').split('\n');
    return lines.filter((line) => !UNUSED.test(line)).join('\n');
  },
};
