import { createStore } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import type { Editor } from '../../editor/editor';
import type { Standing } from '../../formats/save/write';
import { dismissNotices, notify } from '../notices';
import { knownFrom, persist } from './persist';
import { Presence } from './presence';
import { type Slot, newSlot } from './slot';

/** A lone change is written almost at once, because a closing page cannot be relied on to. */
const SETTLE_MS = 20;
/** For a stream of changes: from the least to the most, as the work grows. */
const CHANGE_INTERVAL_MS = { least: 100, most: 1000 };
/** While only time passes. A large scene takes longer to write, so it is written less often. */
const PROGRESS_INTERVAL_MS = 1500;
const PROGRESS_MS_PER_BODY = 2;

const ADVICE = 'Your work is not being saved: use Save in the File menu to keep it.';

/** Keeps an editor's work in the browser's storage. */
export class Saves {
  readonly editor: Editor;
  /** The slot that the open work goes to. */
  readonly current = createStore<Pick<Slot, 'id' | 'status' | 'earlier'>>(() => ({
    id: '',
    status: 'sample',
    earlier: [],
  }));
  /** By work id. Older ones stay, because undoing an open brings their work back. */
  readonly slots = new Map<string, Slot>();
  readonly #presence = new Presence();
  /** The newest unwritten state of each piece of work. */
  readonly #waiting = new Map<Slot, Standing>();
  #timer: { readonly handle: ReturnType<typeof setTimeout>; readonly due: number } | null = null;
  #lastWriteAt = -Infinity;
  #writing = Promise.resolve();
  #trouble: string | null = null;

  constructor(editor: Editor) {
    this.editor = editor;
    editor.work.subscribe((now, old) => {
      // The last chance to see where the old work stood.
      if (now.opening && !old.opening) this.#capture(old);
      if (old.opening || now.start !== old.start || now.run !== old.run) this.noteChange();
      else this.#noteTime();
    });
    editor.live.subscribe(() => this.#noteTime());
    document.addEventListener('visibilitychange', () => void this.flush());
    addEventListener('pagehide', () => void this.flush());
  }

  get slot(): Slot {
    const { workId, sample } = this.editor.work.getState();
    if (!this.slots.has(workId)) this.slots.set(workId, newSlot(sample ? 'sample' : 'opened'));
    return this.slots.get(workId)!;
  }

  /** Writes all that is unwritten. It never rejects: a failure becomes a notice. */
  flush(): Promise<void> {
    clearTimeout(this.#timer?.handle);
    this.#timer = null;
    this.#lastWriteAt = performance.now();
    this.#capture();
    const batch = [...this.#waiting];
    this.#waiting.clear();
    return (this.#writing = this.#writing.then(() => this.#write(batch)));
  }

  /** Captures at once, because other work may be open by the time of writing. */
  noteChange(): void {
    if (!this.#capture()) return;
    this.publish();
    this.#flushWithin(this.slot.stamp === '' ? 0 : this.#changeInterval());
  }

  publish(): void {
    const { id, status, earlier } = this.slot;
    this.#presence.hold(id);
    const next = { id, status, earlier };
    if (!shallow(next, this.current.getState())) this.current.setState(next);
  }

  /** Says so once, and not again with every change that fails. */
  reportTrouble(error: unknown): void {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    const text = `This browser’s storage is ${full ? 'full' : 'blocked'}. ${ADVICE}`;
    if (text !== this.#trouble) notify('warning', text);
    this.#trouble = text;
  }

  async #write(batch: readonly (readonly [Slot, Standing])[]): Promise<void> {
    for (const [slot, standing] of batch) {
      try {
        if (!(await persist(slot, standing, this.#presence))) continue;
        this.publish();
        dismissNotices(({ text }) => text === this.#trouble);
        this.#trouble = null;
      } catch (error) {
        this.reportTrouble(error);
      }
    }
  }

  /** Takes the open work as it stands. False if there is none to save yet. */
  #capture({ workId, opening, start, run, playing } = this.editor.work.getState()): boolean {
    if (workId === '' || opening) return false;
    const { slot } = this;
    const standing = { start, run, playing, earlier: slot.earlier, ...this.editor.live.getState() };
    slot.known ??= knownFrom(standing);
    this.#waiting.set(slot, standing);
    return true;
  }

  #changeInterval(): number {
    const { live, work } = this.editor;
    const size = live.getState().view.bodies.length + work.getState().run.length;
    return Math.min(CHANGE_INTERVAL_MS.least + size, CHANGE_INTERVAL_MS.most);
  }

  #flushWithin(interval: number): void {
    const now = performance.now();
    const due = Math.max(now + SETTLE_MS, this.#lastWriteAt + interval);
    if (this.#timer && this.#timer.due <= due + SETTLE_MS) return;
    clearTimeout(this.#timer?.handle);
    this.#timer = { due, handle: setTimeout(() => void this.flush(), due - now) };
  }

  #noteTime(): void {
    const { playing, travel } = this.editor.work.getState();
    const bodies = this.editor.live.getState().view.bodies.length;
    const progressInterval = PROGRESS_INTERVAL_MS + PROGRESS_MS_PER_BODY * bodies;
    this.#flushWithin(playing || travel ? progressInterval : this.#changeInterval());
  }
}
