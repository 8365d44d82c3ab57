// Serves the example game as if it lay in a project that has installed bitslice and matter-js.
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { ROOT } from './run.js';

/** The first prefix that matches decides. */
const FOLDERS = Object.entries({
  '/node_modules/bitslice/lib': 'lib',
  '/node_modules/matter-js': 'node_modules/matter-js',
  '': 'examples/fruit-slicer',
}).map(([prefix, folder]) => ({ prefix, serve: sirv(join(ROOT, folder), { dev: true }) }));

const server = createServer((request, response) => {
  const { url = '/' } = request;
  for (const { prefix, serve } of FOLDERS) {
    if (url.startsWith(prefix)) {
      return serve(Object.assign(request, { url: url.slice(prefix.length) }), response);
    }
  }
}).listen(0, '127.0.0.1', () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`The fruit slicer is at http://127.0.0.1:${port}/`);
});
