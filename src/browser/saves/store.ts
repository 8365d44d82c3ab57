import { createStore, type UseStore } from 'idb-keyval';

// WebKit freezes a page that it keeps for Back with its transactions open, and they then block every
// other page for good. So they are aborted as the page goes, and made again if it returns.

const store = createStore('bitslice', 'saves');
const running = new Set<IDBTransaction>();
/** Settles once the page is back from its latest freeze. */
let thawed: Promise<unknown> | undefined;

function onPageHide({ persisted }: PageTransitionEvent): void {
  if (!persisted) return;
  thawed = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
  for (const transaction of running) {
    try {
      transaction.abort();
    } catch {
      // It is committing already, which needs no more of this page.
    }
  }
}

export const table: UseStore = async (mode, use) => {
  addEventListener('pagehide', onPageHide, { capture: true });
  const before = thawed;
  await before;
  let own: IDBTransaction | undefined;
  try {
    return await store(mode, (objects) => {
      running.add((own = objects.transaction));
      return use(objects);
    });
  } catch (error) {
    if (thawed === before) throw error;
    return await table(mode, use);
  } finally {
    running.delete(own!);
  }
};
