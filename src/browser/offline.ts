import { notifyUntilDone } from './notices';
import { nextPage, reloadPage } from './reload';

/** Installed copies look for their updates under this name, so it must never change. */
const SERVICE_WORKER = 'service-worker.js';

/** A page that came from the host is up to date before its offline copy is. */
async function offerIfOutdated(script: string): Promise<void> {
  if ((await nextPage())?.includes(script) !== false) return;
  const text = 'A new version of Bitslice is ready. Updating reloads the page with your scene.';
  notifyUntilDone({ kind: 'warning', text }, 'Update', reloadPage);
}

/** Makes the copy, or looks for a newer one. Its handlers replace those of the last call. */
async function check(script?: string): Promise<void> {
  const registration = await navigator.serviceWorker.register(SERVICE_WORKER);
  const follow = (): void => {
    const { installing, active } = registration;
    if (!installing || !active || !script) return;
    installing.onstatechange = () => installing.state === 'installed' && offerIfOutdated(script);
  };
  registration.onupdatefound = follow;
  follow();
  if (registration.active) await registration.update();
}

/**
 * Has the browser keep a copy of the whole site, and offers each new version once. `script` is the
 * file name of the page's first script, which stands for its version. Without it nothing is offered,
 * and a new version comes with the next reload.
 */
export function workOffline(script?: string): void {
  // Plain http and some private windows allow no service worker. The app then needs its host.
  const checkNow = (): void => void check(script).catch(() => undefined);
  checkNow();
  // An installed app may stay open for weeks, and a browser looks only as a page loads.
  addEventListener('online', checkNow);
  document.addEventListener('visibilitychange', () => document.hidden || checkNow());
}
