import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/** @import { Server } from 'node:http' */
/** @import { AddressInfo } from 'node:net' */

/**
 * @param {NodeJS.ErrnoException} error
 * @param {string} host
 * @param {number} port
 * @returns {string}
 */
export function explainListenError(error, host, port) {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is taken. Choose another with --port, or leave it out to get a free one.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose a higher one with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Check --host.`;
    default:
      return `Cannot listen on ${host}, port ${port}: ${error.message}`;
  }
}

/**
 * Serves a built site on the first of `ports` that is free.
 *
 * @param {string} folder
 * @param {{ host: string, ports: number[] }} where
 * @returns {Promise<Server>}
 */
export async function serve(folder, { host, ports }) {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(
      `There is no built app in ${folder}. In a checkout, run "npm start". ` +
        'From a git URL, install again and let npm run the "prepare" script.',
    );
  }
  // `dev` reads the folder at each request, so a new build does not need a new server.
  const serveFile = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // So that a game on another origin can import the recorder. Nothing else is shared.
    if (/^\/inspect\.m?js(\?|$)/.test(request.url ?? '')) {
      response.setHeader('Access-Control-Allow-Origin', '*');
    }
    try {
      serveFile(request, response);
    } catch {
      // sirv throws on a byte range that runs backwards.
      response.destroy();
    }
  });

  for (const port of ports) {
    try {
      await once(server.listen(port, host), 'listening');
      break;
    } catch (cause) {
      const error = /** @type {NodeJS.ErrnoException} */ (cause);
      if (error.code === 'EADDRINUSE' && port !== ports.at(-1)) continue;
      throw new Error(explainListenError(error, host, port), { cause });
    }
  }
  return server;
}

/**
 * The addresses to open. A server that listens on every network has one for each.
 *
 * @param {AddressInfo} listening
 * @param {string[]} ownAddresses This computer's IPv4 addresses.
 * @returns {string[]}
 */
export function siteUrls({ address, port }, ownAddresses) {
  const hosts = address === '0.0.0.0' || address === '::' ? ownAddresses : [address];
  return hosts.map((host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`);
}
