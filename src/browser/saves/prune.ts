import type { SaveRecord } from '../../formats/save/record';
import { allSaves, deleteSave } from './database';

/** Enough for Back to work through a tab's recent history. */
const MOST_SAMPLES = 20;

function isTwin(a: SaveRecord, b: SaveRecord): boolean {
  return (['status', 'title', 'start', 'run', 'tape'] as const).every((key) => a[key] === b[key]);
}

/**
 * After an untouched scene is first saved, drops what holds no one's work: old examples, and
 * earlier untouched copies of the same file or link.
 */
export async function pruneSaves(inUse: ReadonlySet<string>, fresh: SaveRecord): Promise<void> {
  const spare = (await allSaves()).filter(({ id }) => !inUse.has(id));
  const stale =
    fresh.status === 'sample'
      ? spare.filter(({ record }) => record?.status === 'sample').slice(MOST_SAMPLES)
      : spare.filter(
          ({ record }) => record?.status === 'opened' && !record.earlier && isTwin(record, fresh),
        );
  await Promise.all(stale.map(({ id }) => deleteSave(id)));
}
