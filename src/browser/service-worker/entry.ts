import { cacheNames, clientsClaim } from 'workbox-core';
import { addPlugins, precache, type PrecacheEntry } from 'workbox-precaching';

// A new version never pushes this one out: it waits until no tab is left, and only then does
// Workbox delete the old files. Until then the versions share a cache, and a tab may run any of them.

declare const self: ServiceWorkerGlobalScope;
/** From scripts/service-worker.ts. The page is last, so a page that is kept has all its files. */
declare const FILES: PrecacheEntry[];
declare const FIRST_SCRIPT: string;

/** How long a connection that is neither up nor down may hold the page back. */
const PATIENCE_MS = 3000;

const { scope } = self.registration;
const PAGE = `${scope}index.html`;

addPlugins([
  {
    // A host in mid-deploy may give another version's page. The browser tries again later.
    async fetchDidSucceed({ request, response }) {
      if (request.url === PAGE && !(await response.clone().text()).includes(FIRST_SCRIPT)) {
        throw new Error('The host has the index.html of another version.');
      }
      return response;
    },
  },
]);
precache(FILES);
// A first visit began with no service worker, and has most of its code yet to load.
clientsClaim();

/** A query is Workbox's revision, the page's own business, or an import's second attempt. */
async function newestKept(url: string): Promise<Response | undefined> {
  const kept = await caches
    .open(cacheNames.precache)
    .then((cache) => cache.matchAll(url, { ignoreSearch: true, ignoreVary: true }))
    // Damaged storage must not take the site down with it.
    .catch(() => []);
  return kept.at(-1);
}

/** The host comes first, so that a reload gives the newest version, or whatever has the port now. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const answer = await Promise.race([
    fresh.catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  return answer && answer.status < 400 ? answer : ((await newestKept(PAGE)) ?? fresh);
}

async function file(request: Request): Promise<Response> {
  return (await newestKept(request.url)) ?? fetch(request);
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  // The folder may hold other pages and sites, which are left alone.
  const [path = ''] = request.url.slice(scope.length).split(/[?#]/);
  if (path === '' || path === 'index.html') event.respondWith(page(request));
  else if (path.startsWith('assets/') || FILES.some(({ url }) => url === path))
    event.respondWith(file(request));
});
