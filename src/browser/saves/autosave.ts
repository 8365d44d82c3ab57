import type { Standing } from '../../formats/save/write';
import { frameStore, sceneStore } from '../../editor/state';
import { knownFrom, persist } from './persist';
import { openSlot, publishOpenSlot, type Slot } from './slots';
import { clearStorageTrouble, reportStorageTrouble } from './storage-trouble';

/** A lone change is written almost at once, because a closing page cannot be relied on to. */
const SETTLE_MS = 20;
/** For a stream of changes: from the least to the most, as the work grows. */
const CHANGE_INTERVAL_MS = { least: 100, most: 1000 };
/** While only time passes. A large scene takes longer to write, so it is written less often. */
const PROGRESS_INTERVAL_MS = 1500;
const PROGRESS_MS_PER_BODY = 2;

/** The newest unwritten state of each piece of work. */
const waiting = new Map<Slot, Standing>();
let timer: { readonly handle: ReturnType<typeof setTimeout>; readonly due: number } | null = null;
let lastWriteAt = -Infinity;
let writing = Promise.resolve();

async function write(batch: readonly (readonly [Slot, Standing])[]): Promise<void> {
  for (const [slot, standing] of batch) {
    const { stamp } = slot;
    try {
      await persist(slot, standing);
      if (slot.stamp !== stamp) clearStorageTrouble();
    } catch (error) {
      reportStorageTrouble(error);
    }
  }
}

/** Takes the open work as it stands. False if there is none to save yet. */
function capture(): boolean {
  const { workId, start, run, playing } = sceneStore.getState();
  if (workId === '' || openSlot().opening) return false;
  const slot = openSlot();
  const standing = { start, run, playing, ...frameStore.getState() };
  slot.known ??= knownFrom(standing);
  waiting.set(slot, standing);
  return true;
}

/** It never rejects: a failure becomes a notice. */
export function saveNow(): Promise<void> {
  if (timer) clearTimeout(timer.handle);
  timer = null;
  lastWriteAt = performance.now();
  capture();
  const batch = [...waiting];
  waiting.clear();
  writing = writing.then(() => write(batch));
  return writing;
}

function changeInterval(): number {
  const size = frameStore.getState().view.bodies.length + sceneStore.getState().run.length;
  return Math.min(CHANGE_INTERVAL_MS.least + size, CHANGE_INTERVAL_MS.most);
}

function saveWithin(interval: number): void {
  const now = performance.now();
  const due = Math.max(now + SETTLE_MS, lastWriteAt + interval);
  if (timer && timer.due <= due + SETTLE_MS) return;
  if (timer) clearTimeout(timer.handle);
  timer = { due, handle: setTimeout(() => void saveNow(), due - now) };
}

/** Captures at once, because other work may be open by the time of writing. */
export function noteChange(): void {
  if (!capture()) return;
  publishOpenSlot();
  saveWithin(openSlot().stamp === '' ? 0 : changeInterval());
}

/** Captures nothing: the first frame of new work arrives while the old is still open. */
function noteTime(): void {
  const { playing, travel } = sceneStore.getState();
  const bodies = frameStore.getState().view.bodies.length;
  const progressInterval = PROGRESS_INTERVAL_MS + PROGRESS_MS_PER_BODY * bodies;
  saveWithin(playing || travel ? progressInterval : changeInterval());
}

export function startAutosave(): void {
  sceneStore.subscribe((now, old) => {
    if (now.workId !== old.workId || now.start !== old.start || now.run !== old.run) noteChange();
    else noteTime();
  });
  frameStore.subscribe(noteTime);
  document.addEventListener('visibilitychange', () => void saveNow());
  addEventListener('pagehide', () => void saveNow());
}
