import { createStore, del, get, set } from 'idb-keyval';
import { tapeFiles, writeTapeFile } from '../../editor/tape/file';
import type { Settings } from '../../scene/model/types';
import type { Reel } from '../../scene/tape/reel';

// A save only names its tape, whose file is in a database of its own. So the file is written once,
// and listing the saves does not read it.

const files = createStore('bitslice-recordings', 'files');

/** A tape that is growing rests this many times as long as it took to write, before it is written again. */
const REST_FACTOR = 20;

interface Written {
  readonly tape: WeakRef<Reel>;
  /** When it may be written again. */
  readonly due: number;
  rewrite?: ReturnType<typeof setTimeout>;
}

/** What this page knows to be stored, by id. */
const written = new Map<string, Written>();

export function isTapeKept({ id }: Reel): boolean {
  return written.has(id);
}

export function noteTapeKept(tape: Reel, rest = 0): void {
  written.set(tape.id, { tape: new WeakRef(tape), due: performance.now() + rest });
}

export async function keepTape(tape: Reel, settings: Settings): Promise<void> {
  const old = written.get(tape.id);
  if (old?.tape.deref() === tape) return;
  clearTimeout(old?.rewrite);
  const write = async (): Promise<void> => {
    const began = performance.now();
    await set(tape.id, tapeFiles.get(tape)?.text ?? (await writeTapeFile(tape, settings)), files);
    noteTapeKept(tape, REST_FACTOR * (performance.now() - began));
  };
  const wait = old ? old.due - performance.now() : 0;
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
