import { createStore, del, entries, get, promisifyRequest, set } from 'idb-keyval';
import { readSaveRecord, type SaveRecord } from '../../formats/save/record';
import { fieldOf } from '../../scene/schema/fields';
import { errorText } from '../notices';

/** A record that cannot be read is never changed or pruned: `stored` can still be downloaded. */
export type Save = { readonly id: string; readonly stored: unknown } & (
  { readonly record: SaveRecord } | { readonly record: null; readonly problem: string }
);

/** A database that another tab blocks never answers. */
const PATIENCE_MS = 5000;

const table = createStore('bitslice', 'saves');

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

function toSave(id: string, stored: unknown): Save {
  try {
    return { id, stored, record: readSaveRecord(stored) };
  } catch (error) {
    return { id, stored, record: null, problem: errorText(error) };
  }
}

export async function getSave(id: string): Promise<Save | undefined> {
  const stored = await patiently(() => get<unknown>(id, table));
  return stored === undefined ? undefined : toSave(id, stored);
}

/** Newest first. */
export async function allSaves(): Promise<Save[]> {
  const saves = (await patiently(() => entries<string, unknown>(table))).map(([id, stored]) =>
    toSave(id, stored),
  );
  return saves.sort((a, b) => (b.record?.savedAt ?? 0) - (a.record?.savedAt ?? 0));
}

export function putSave(id: string, stored: unknown): Promise<void> {
  return patiently(() => set(id, stored, table));
}

export function deleteSave(id: string): Promise<void> {
  return patiently(() => del(id, table));
}

/** In one transaction: writes unless something other than the save with that stamp is there. */
export function replaceSave(id: string, stamp: string, record: SaveRecord): Promise<boolean> {
  return patiently(() =>
    table('readwrite', async (store) => {
      const stored: unknown = await promisifyRequest(store.get(id));
      if (stored !== undefined && fieldOf(stored, 'stamp') !== stamp) return false;
      store.put(record, id);
      await promisifyRequest(store.transaction);
      return true;
    }),
  );
}
