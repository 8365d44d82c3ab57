import { appAddress } from './address';

/** The page that a reload would give, from the host or the offline copy. Null if neither has one. */
export function nextPage(): Promise<string | null> {
  return fetch(appAddress(), { cache: 'no-store' })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
}

/** Rejects where a reload would swap the open app for the browser's error page. */
export async function reloadPage(): Promise<void> {
  if ((await nextPage()) === null) {
    throw new Error('Bitslice still cannot be reached. Check the connection, then try again.');
  }
  location.reload();
}
