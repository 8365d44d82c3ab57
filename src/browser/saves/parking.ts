import { readSaveRecord, type SaveRecord } from '../../formats/save/record';
import { recall, remember } from '../web-storage';
import type { Slot } from './slot';

// A page that is closing cannot wait for IndexedDB, but localStorage writes at once. So a change
// that is still unwritten is parked there, and whichever page next uses the saves moves it in.

const PREFIX = 'bitslice-parked ';

export interface Parked {
  readonly author: string;
  readonly id: string;
  /** The stamp of the save that it is to replace. */
  readonly base: string;
  readonly record: SaveRecord;
}

/** While this page lives, it writes these itself. */
const ownAuthors = new Set<string>();

/** False if it does not fit, in about 5 MB, or storage is blocked. */
export function park({ author, id, stamp }: Slot, record: SaveRecord): boolean {
  ownAuthors.add(author);
  try {
    localStorage.setItem(PREFIX + author, JSON.stringify({ id, base: stamp, record }));
    return true;
  } catch {
    return false;
  }
}

export function unpark(author: string): void {
  remember('localStorage', PREFIX + author, null);
}

function parkedAuthors(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

function readParked(author: string): Parked[] {
  try {
    const { id, base, record } = JSON.parse(recall('localStorage', PREFIX + author)!);
    return [{ author, id: String(id), base: String(base), record: readSaveRecord(record) }];
  } catch {
    // It stays where it is: a newer Bitslice may have parked it.
    return [];
  }
}

/** Oldest first. */
export function parkedByOthers(): Parked[] {
  return parkedAuthors()
    .filter((author) => !ownAuthors.has(author))
    .flatMap(readParked)
    .sort((a, b) => a.record.savedAt - b.record.savedAt);
}
