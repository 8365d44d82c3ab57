import { spawnSync } from 'node:child_process';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../package.json';
import { tempFolder } from '../scripts/testing/temp-folder';
import { parseOptions } from './options.js';
import { explainListenError, serve, siteUrls } from './serve.js';

const LOOPBACK = '127.0.0.1';

function bitslice(...args: string[]) {
  const program = fileURLToPath(new URL('bitslice.js', import.meta.url));
  return spawnSync(process.execPath, [program, ...args], { encoding: 'utf8' });
}

async function serveSite(ports: number[]) {
  const folder = tempFolder({ 'site/index.html': 'the app', 'site/a.wasm': '', beside: 'private' });
  const server = await serve(join(folder, 'site'), { host: LOOPBACK, ports });
  onTestFinished(() => server.close().closeAllConnections());
  const listening = server.address() as AddressInfo;
  return { port: listening.port, url: siteUrls(listening, [])[0]! };
}

test('--version and --help answer and exit', () => {
  expect(bitslice('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  expect(bitslice('--help').stdout).toMatch(/--port[^]*--host[^]*--help[^]*--version/);
});

test('a wrong option is named, with no stack trace', () => {
  const { status, stderr } = bitslice('--prot', '80');
  expect(status).toBe(1);
  expect(stderr).toMatch(/^bitslice: .*--prot.*\n.*--help.*\n$/);
});

test.each(['--port=abc', '--port=65536', '--port=-1', '--port=1.5', '--port=', '--host='])(
  '%s is refused',
  (arg) => expect(() => parseOptions([arg])).toThrow(`${arg.split('=')[0]} needs`),
);

test('it listens on loopback and ends up on a free port, unless told otherwise', () => {
  expect(parseOptions([]).host).toBe(LOOPBACK);
  expect(parseOptions([]).ports.at(-1)).toBe(0);
  expect(parseOptions(['--port', '81', '--host', '::1'])).toMatchObject({
    ports: [81],
    host: '::1',
  });
});

test('it moves on from a taken port, or explains if that was the one asked for', async () => {
  const { port } = await serveSite([0]);
  const second = await serveSite([port, 0]);
  expect(second.port).not.toBe(port);
  expect(await (await fetch(second.url)).text()).toBe('the app');
  await expect(serveSite([port])).rejects.toThrow(`Port ${port} is taken`);
});

test('it serves the site and nothing else, and outlives a bad request', async () => {
  const { url } = await serveSite([0]);
  await expect(fetch(url, { headers: { Range: 'bytes=5-2' } })).rejects.toThrow('fetch failed');
  for (const path of ['..%2Fbeside', '%', '%00'])
    expect((await fetch(url + path)).status).toBe(404);
  expect((await fetch(`${url}a.wasm`)).headers.get('Content-Type')).toBe('application/wasm');
});

test('a page on another origin may read the recorder, and nothing else', async () => {
  const { url } = await serveSite([0]);
  const allowed = async (path: string) =>
    (await fetch(url + path)).headers.get('Access-Control-Allow-Origin');
  expect([await allowed('inspect.mjs'), await allowed('')]).toEqual(['*', null]);
});

test('a missing build and a wrong host are explained', async () => {
  await expect(serve(tempFolder(), { host: LOOPBACK, ports: [0] })).rejects.toThrow('no built app');
  const notFound = Object.assign(new Error(), { code: 'ENOTFOUND' });
  expect(explainListenError(notFound, 'typo', 1)).toContain('"typo" is not an address');
});

test('the addresses that it prints can be opened', () => {
  const own = [LOOPBACK, '192.0.2.7'];
  expect(siteUrls({ address: '::1', family: 'IPv6', port: 81 }, own)).toEqual(['http://[::1]:81/']);
  expect(siteUrls({ address: '0.0.0.0', family: 'IPv4', port: 81 }, own)).toEqual(
    own.map((host) => `http://${host}:81/`),
  );
});
