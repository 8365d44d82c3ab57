import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/site';
import { expect } from '../support/test';
import { STORY } from './story';

const inCheckout = (path: string): string => join(ROOT, 'node_modules', path);

function node(cwd: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect({ status, stderr }, stdout).toEqual({ status: 0, stderr: '' });
  return stdout;
}

export function checkInNode(project: string): void {
  const copies = ['matter-js-0.19', 'matter-js'].map(inCheckout);
  expect(JSON.parse(node(project, 'in-node.mjs', ...copies))).toEqual({
    newGlobals: [],
    offers: [
      'ContactTracker collides slice sliceShape trackContacts',
      'ContactTracker collides explain sliceShape',
      'explain slice trackContacts',
    ],
    halves: 2,
    recorded: [true, true],
    stories: { '0.19.0': STORY, '0.20.0': STORY },
  });
}

/** The page's first block of code must print its first block of text. */
export function checkManual(project: string): void {
  const manual = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
  const block = (language: string): string =>
    manual.split(`\`\`\`${language}\n`)[1]!.split('```')[0]!;
  expect(block('js').trimEnd().split('\n')).toHaveLength(10);
  writeFileSync(join(project, 'manual.mjs'), block('js'));
  expect(node(project, 'manual.mjs')).toBe(block('text'));
}

export function checkTypes(project: string): void {
  const compilerOptions = { strict: true, module: 'nodenext', types: [], noEmit: true };
  const config = JSON.stringify({ compilerOptions, files: ['with-matter.mts'] });
  writeFileSync(join(project, 'tsconfig.json'), config);
  node(project, inCheckout('typescript/bin/tsc'));
}
