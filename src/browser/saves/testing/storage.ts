import { vi } from 'vitest';

// A browser's storage, in memory. This module also stands in for idb-keyval.

export const storage = {
  table: new Map<string, unknown>(),
  /** Which writes to the table find no room. */
  refuses: (_record: { title: string }): boolean => false,
  /** Characters that one value in localStorage may have. */
  room: Infinity,
  persist: vi.fn(async () => true),
};

function put(record: { title: string }, id: string): void {
  if (storage.refuses(record)) throw new DOMException('', 'QuotaExceededError');
  storage.table.set(id, record);
}

const store = { get: (id: string) => storage.table.get(id), put };

export const createStore = () => async (_mode: string, use: (own: typeof store) => unknown) =>
  use(store);
export const promisifyRequest = async (result: unknown) => result;
export const get = async (id: string) => store.get(id);
export const set = async (id: string, record: { title: string }) => put(record, id);
export const del = async (id: string) => storage.table.delete(id);
export const entries = async () => [...storage.table];

/** Its keys are its own properties, as in a browser. */
class LocalStorage {
  getItem(key: string): unknown {
    return Reflect.get(this, key) ?? null;
  }

  setItem(key: string, value: string): void {
    if (value.length > storage.room) throw new DOMException('', 'QuotaExceededError');
    Reflect.set(this, key, value);
  }

  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

export function emptyStorage(): void {
  Object.assign(storage, { table: new Map(), refuses: () => false, room: Infinity });
  storage.persist.mockClear();
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('localStorage', new LocalStorage());
  vi.stubGlobal('navigator', {
    storage: { persist: storage.persist, persisted: async () => false },
  });
}
