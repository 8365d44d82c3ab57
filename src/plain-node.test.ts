import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';

const PLAIN =
  /\/src\/(geometry|filters|contacts|scene|code|formats|engines|sim|editor)\/.*\.[jt]s$/;
const PASSED_OVER = /\.(test|d)\.ts$|\/(testing|fixtures)\/|\/sim\/worker\/entry\.ts$/;

test('everything from geometry/ to editor/ loads in Node, with no bundler and no DOM', () => {
  const modules = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' })
    .map((path) => `./src/${path.replaceAll('\\', '/')}`)
    .filter((path) => PLAIN.test(path) && !PASSED_OVER.test(path));
  expect(modules).toContain('./src/sim/session.ts');

  // As static imports, they are fetched side by side and still run in this order.
  const script = modules.map((path) => `import ${JSON.stringify(path)};`).join('\n');
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', '--input-type', 'module'],
    { cwd: `${import.meta.dirname}/..`, input: script, encoding: 'utf8', timeout: 50_000 },
  );
  expect(stdout).toBe('');
  expect(status, stderr).toBe(0);
});
