import { del, entries, get, promisifyRequest, set } from 'idb-keyval';
import type { SaveRecord } from '../../formats/save/record';
import { fieldOf } from '../../scene/schema/unchecked';
import { announceChange } from './changes';
import { isLaterStamp } from './stamp';
import { table } from './store';

// The table in IndexedDB, with whatever it holds under each id.

/** A database that another tab blocks never answers. */
const PATIENCE_MS = 5000;

async function patiently<T>(request: () => Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const silence = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error('The storage does not answer.')), PATIENCE_MS);
  });
  try {
    // Only opening is timed: a long read on a busy machine is no fault.
    await Promise.race([table('readonly', () => undefined), silence]);
  } finally {
    clearTimeout(timer);
  }
  return request();
}

export function getStored(id: string): Promise<unknown> {
  return patiently(() => get<unknown>(id, table));
}

export function allStored(): Promise<[string, unknown][]> {
  return patiently(() => entries<string, unknown>(table));
}

export async function putStored(id: string, stored: unknown): Promise<void> {
  await patiently(() => set(id, stored, table));
  announceChange();
}

export async function deleteStored(id: string): Promise<void> {
  await patiently(() => del(id, table));
  announceChange();
}

/**
 * In one transaction: writes over the save stamped `base`, or over an earlier one by the record's
 * own author. False if that would lose someone else's change.
 */
export function replaceStored(id: string, base: string, record: SaveRecord): Promise<boolean> {
  return patiently(() =>
    table('readwrite', async (store) => {
      const stored: unknown = await promisifyRequest(store.get(id));
      const found = String(fieldOf(stored, 'stamp'));
      if (isLaterStamp(found, record.stamp)) return true;
      const own = found === base || found === record.stamp || isLaterStamp(record.stamp, found);
      if (stored !== undefined && !own) return false;
      store.put(record, id);
      await promisifyRequest(store.transaction);
      if (found !== record.stamp) announceChange();
      return true;
    }),
  );
}
