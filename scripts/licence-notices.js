// Vite's own `build.license` sees neither a worker's packages nor what is compiled into WebAssembly.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

/** @import { Plugin, Rolldown } from 'vite' */

const OWN_LICENCE = readFileSync(join(ROOT, 'LICENSE'), 'utf8').trim();
const MIT_TERMS = OWN_LICENCE.slice(OWN_LICENCE.indexOf('Permission is hereby granted'));

/** @type {(name: string, ...holders: string[]) => string} */
const mit = (name, ...holders) => `## ${name} (MIT)\n\n${holders.join('\n')}\n\n${MIT_TERMS}`;

/**
 * What a package holds of other projects, and leaves out of its own licence file.
 *
 * @type {Record<string, string[]>}
 */
const COMPILED_IN = {
  'box2d3-wasm': [
    mit('Box2D, in box2d3-wasm', 'Copyright (c) 2022 Erin Catto'),
    mit(
      'Emscripten, in box2d3-wasm',
      'Copyright (c) 2010-2014 Emscripten authors',
      'Copyright Joyent, Inc. and other Node contributors',
    ),
    mit('musl, in box2d3-wasm', 'Copyright (c) 2005-2020 Rich Felker, et al.'),
    // Its licence asks for no notice in a binary, and welcomes a credit.
    '## enkiTS, in box2d3-wasm (Zlib)\n\nCopyright (c) 2013 Doug Binks',
  ],
};

/**
 * The folder of the package that a module comes from. The bundlers add helpers of their own.
 *
 * @param {string} id
 * @returns {string | undefined}
 */
function packageFolder(id) {
  const bundler = /^\0(vite|rolldown)\//.exec(id)?.[1];
  if (bundler) return join(ROOT, 'node_modules', bundler);
  // The project may itself lie in a node_modules folder.
  const path = id.replace('\0', '').replaceAll('\\', '/');
  const folder = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0];
  return folder && !ROOT.replaceAll('\\', '/').startsWith(`${folder}/`) ? folder : undefined;
}

/**
 * Throws if the package has no licence file, so that nothing ships without one.
 *
 * @param {string} folder
 * @returns {string}
 */
function packageNotice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, and has no licence file.`);
  const texts = files.map((file) => {
    const text = readFileSync(join(folder, file), 'utf8');
    // Vite goes on to list what its own program bundles, none of which reaches a site.
    return (name === 'vite' ? text.replace(/^# Licenses of bundled[^]*/m, '') : text).trim();
  });
  const heading = `## ${name} ${version}${license ? ` (${license})` : ''}`;
  // The MPL asks that whoever gets the compiled code is told where its source is.
  const source =
    license === 'MPL-2.0' ? [`Its source is the npm package ${name}@${version}, unchanged.`] : [];
  return [heading, ...source, ...texts, ...(COMPILED_IN[name] ?? [])].join('\n\n');
}

/**
 * `write` puts LICENSES.md beside a build. Give `collect` to each build that runs inside that one.
 *
 * @returns {{ collect: Plugin, write: Plugin }}
 */
export function licenceNotices() {
  /** @type {Set<string>} */
  const folders = new Set();

  /** @type {(options: unknown, bundle: Rolldown.OutputBundle) => void} */
  const generateBundle = (_options, bundle) => {
    const ids = Object.values(bundle).flatMap((file) =>
      file.type === 'chunk' ? file.moduleIds : [],
    );
    for (const folder of ids.map(packageFolder)) if (folder) folders.add(folder);
  };

  return {
    collect: { name: 'collect-licences', generateBundle },
    write: {
      name: 'licence-notices',
      generateBundle,
      writeBundle: {
        order: 'post',
        sequential: true,
        handler({ dir = '' }) {
          const notices = [...new Set([...folders].map(packageNotice))].toSorted();
          const own = `# Licences\n\nOf Bitslice, and of all that this folder bundles.\n\n## Bitslice (MIT)\n\n${OWN_LICENCE}`;
          writeFileSync(join(dir, 'LICENSES.md'), `${[own, ...notices].join('\n\n')}\n`);
        },
      },
    },
  };
}
