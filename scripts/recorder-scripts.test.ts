import { runInNewContext } from 'node:vm';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { recorderScripts } from './recorder-scripts';

test('the dev server has the script that a game’s console loads', async () => {
  const server = await createServer({
    configFile: false,
    plugins: [recorderScripts],
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, watch: null, ws: false },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const src = `${server.resolvedUrls.local[0]}inspect.js`;
  const response = await fetch(src);
  const page = { URL, document: { currentScript: { src } } };
  runInNewContext(await response.text(), page);
  expect(response.headers.get('Content-Type')).toBe('text/javascript');
  expect(Object.keys(page.Bitslice).toSorted()).toEqual(['capture', 'inspect']);
});
