import { createStore, del, get, set } from 'idb-keyval';
import { tapeFiles, writeTapeFile } from '../../editor/tape/file';
import type { Settings } from '../../scene/model/types';
import type { Reel } from '../../scene/tape/reel';

// A save only names its tape, whose file is in a database of its own. So the file is written once,
// and listing the saves does not read it.

const files = createStore('bitslice-recordings', 'files');

/** A tape that is growing is written again no more often than this. */
const REWRITE_INTERVAL_MS = 10_000;

interface Written {
  readonly tape: WeakRef<Reel>;
  readonly at: number;
  rewrite?: ReturnType<typeof setTimeout>;
}

/** What this page knows to be stored, by id. */
const written = new Map<string, Written>();

export function isTapeKept({ id }: Reel): boolean {
  return written.has(id);
}

export function noteTapeKept(tape: Reel): void {
  written.set(tape.id, { tape: new WeakRef(tape), at: performance.now() });
}

export async function keepTape(tape: Reel, settings: Settings): Promise<void> {
  const old = written.get(tape.id);
  if (old?.tape.deref() === tape) return;
  clearTimeout(old?.rewrite);
  const write = async (): Promise<void> => {
    await set(tape.id, tapeFiles.get(tape)?.text ?? (await writeTapeFile(tape, settings)), files);
    noteTapeKept(tape);
  };
  const wait = old ? old.at + REWRITE_INTERVAL_MS - performance.now() : 0;
  if (wait <= 0) return write();
  // If it fails, the next save tries again at once, and reports it.
  old!.rewrite = setTimeout(() => void write().catch(() => undefined), wait);
}

export function storedTape(id: string): Promise<string | undefined> {
  return get<string>(id, files);
}

/** Gives the function that puts it back. */
export async function deleteTape(id: string): Promise<() => Promise<void>> {
  const text = await storedTape(id);
  clearTimeout(written.get(id)?.rewrite);
  written.delete(id);
  await del(id, files);
  return () => set(id, text, files);
}
