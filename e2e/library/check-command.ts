import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '../support/test';

const GAME = {
  '.gitignore': 'old.js',
  'bits.js': 'export const WALL = 1, HERO = 2, COIN = 3;',
  'coin.js':
    "import { COIN } from './bits';\nBodies.circle(0, 0, 9, { collisionFilter: { category: COIN } });",
  'old.js': 'hero.collisionFilter.mask = [1, 2];',
};

export function checkCommand(project: string): void {
  mkdirSync(join(project, 'game'));
  for (const [name, text] of Object.entries(GAME)) writeFileSync(join(project, 'game', name), text);
  const program = join(project, 'node_modules/.bin/bitslice');
  const { status, stdout } = spawnSync(program, ['check', 'game'], {
    cwd: project,
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/^game\/bits\.js:1: error: COIN is 3.*\n.* in 2 files: 1 error\.\n$/);
  expect(status).toBe(1);
}
