import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'rolldown';
import { expect } from '../support/test';

/** Bytes, minified and gzipped. */
const BUDGETS = [
  ['slice', 'matter', 20_000],
  ['trackContacts', 'matter', 2000],
  ['capture, inspect', 'inspect', 15_000],
] as const;

export async function checkSizes(project: string): Promise<void> {
  const input = join(project, 'entry.mjs');
  const bundled = async (source: string): Promise<string> => {
    writeFileSync(input, source);
    return (await build({ input, write: false, output: { minify: true } })).output[0].code;
  };
  for (const [name, entry, budget] of BUDGETS) {
    const code = await bundled(`export { ${name} } from 'bitslice/${entry}';`);
    expect(code).not.toMatch(/\bfrom\s*["'`]bitslice/);
    expect(gzipSync(code).length, name).toBeLessThanOrEqual(budget);
  }
  // A bundler keeps whatever may have a side effect.
  expect(await bundled("import 'bitslice'; import 'bitslice/inspect';")).toBe('');
}

export async function checkManifest(tarball: string): Promise<void> {
  // They are slow to load, and every worker loads this file.
  const { publint } = await import('publint');
  const { checkPackage, createPackageFromTarballData } = await import('@arethetypeswrong/core');
  const bytes = new Uint8Array(readFileSync(tarball));
  const { messages } = await publint({ pack: { tarball: bytes.buffer }, level: 'warning' });
  expect(messages).toEqual([]);

  const analysis = await checkPackage(createPackageFromTarballData(bytes));
  if (!analysis.types) throw new Error('The package has no types.');
  // As in the tool's profile for a package of ES modules, `require` is not asked to work.
  expect(analysis.problems.filter(({ kind }) => kind !== 'CJSResolvesToESM')).toEqual([]);
}
