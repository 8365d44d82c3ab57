import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { build } from 'vite';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Two levels deep, so that an address that assumes the root of the host fails. */
const SUB_PATH = '/some/folder/';

export interface Site {
  readonly url: string;
  /** Serves another folder at the same address, and none of the old one's files. */
  deploy(folder: string): void;
  /** Drops the connection of each request whose path matches, until it is called with null. */
  fail(paths: RegExp | null): void;
  close(): void;
}

/** Serves as a plain static host would: under a sub-path, with no special headers. */
export async function serveFolder(folder: string, port = 0): Promise<Site> {
  let serveFile = sirv(folder);
  let failing: RegExp | null = null;
  const server = createServer((request, response) => {
    if (failing?.test(request.url!)) {
      response.destroy();
    } else if (request.url?.startsWith(SUB_PATH)) {
      request.url = request.url.slice(SUB_PATH.length - 1);
      serveFile(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const listening = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${listening.port}${SUB_PATH}`,
    deploy: (next) => void (serveFile = sirv(next)),
    fail: (paths) => void (failing = paths),
    close: () => server.close().closeAllConnections(),
  };
}

/** Makes the production build and serves it on `PORT`, or else on a free port. */
export async function serveBuild(): Promise<Site> {
  await build({ root: ROOT, logLevel: 'warn' });
  return serveFolder(`${ROOT}dist`, Number(process.env.PORT ?? 0));
}
