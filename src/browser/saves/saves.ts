import { createStore } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import type { Editor } from '../../editor/editor';
import { dismissNotices, notify } from '../notices';
import type { Save } from './database';
import { park, unpark } from './parking';
import { persist } from './persist';
import { Presence } from './presence';
import { holdsUnsavedWork, isEdited, isUsed, newSlot, observe, recordOf } from './slot';
import type { Slot, UsedSlot } from './slot';
import { isTapeKept } from './tapes';
import { type Trouble, troubleCause, troubleText } from './trouble';

/** A lone change is written almost at once, because a page that crashes parks nothing. */
const SETTLE_MS = 20;
/** For a stream of changes: from the least to the most, as the work grows. */
const CHANGE_INTERVAL_MS = { least: 100, most: 1000 };
/** While only time passes. A large scene takes longer to write, so it is written less often. */
const PROGRESS_INTERVAL_MS = 1500;
const PROGRESS_MS_PER_BODY = 2;
/** Room may be made where this page cannot see it. */
const RETRY_INTERVAL_MS = 5000;

/** Keeps an editor's work in the browser's storage. */
export class Saves {
  readonly editor: Editor;
  /** The slot that the open work goes to. */
  readonly current = createStore<Pick<Slot, 'id' | 'status' | 'earlier'>>(() => ({
    id: '',
    status: 'sample',
    earlier: [],
  }));
  readonly trouble = createStore<Trouble>(() => ({ cause: null, titles: [] }));
  /**
   * By work id. Older ones stay, because undoing an open brings their work back. A save that is
   * opened again keeps its slot, so that the tab never takes its own writing for another's.
   */
  readonly slots = new Map<string, Slot>();
  readonly #presence = new Presence();
  #timer: { readonly handle: ReturnType<typeof setTimeout>; readonly due: number } | null = null;
  #lastWriteAt = -Infinity;
  #writing: Promise<unknown> = Promise.resolve();
  #visit = 0;
  #askedToPersist = false;

  constructor(editor: Editor) {
    this.editor = editor;
    editor.work.subscribe((now, old) => {
      // The last chance to see where the old work stood.
      if (now.opening && !old.opening) this.#capture(old);
      if (now.workId !== old.workId) this.#visit++;
      if (old.opening || now.start !== old.start || now.run !== old.run) this.noteChange();
      else this.#noteTime();
    });
    editor.live.subscribe(() => this.#noteTime());
    // A phone may end a hidden page with no further event.
    document.addEventListener('visibilitychange', () => document.hidden && this.#keepNow());
    addEventListener('pagehide', () => this.#keepNow());
    addEventListener('beforeunload', (event) => {
      if (!this.#keepNow() || editor.hasPendingChanges()) event.preventDefault();
    });
  }

  get slot(): Slot {
    const { workId, sample } = this.editor.work.getState();
    if (!this.slots.has(workId)) this.slots.set(workId, newSlot(sample ? 'sample' : 'opened'));
    return this.slots.get(workId)!;
  }

  /** Those whose work has been on screen, each once. */
  usedSlots(): UsedSlot[] {
    return [...new Set(this.slots.values())].filter(isUsed);
  }

  /** The slot that holds this save, unless someone else has changed the save since. */
  slotOf({ id, record }: Save): UsedSlot | undefined {
    return this.usedSlots().findLast(
      (slot) => slot.id === id && (slot.stamp === record?.stamp || holdsUnsavedWork(slot)),
    );
  }

  /** The work that storage has refused, as it would have been saved. */
  refused(): Save[] {
    return this.#refusedSlots().map((slot) => {
      const record = recordOf(slot);
      return { id: slot.id, stored: record, record };
    });
  }

  /** Writes all that is unwritten. It never rejects: a failure becomes a notice, and is tried again. */
  flush(): Promise<void> {
    clearTimeout(this.#timer?.handle);
    this.#timer = null;
    this.#lastWriteAt = performance.now();
    this.#capture();
    return this.#inTurn(() => this.#write());
  }

  /** Makes a change to the stored saves, with everything written before it and nothing during it. */
  async manage<T>(change: () => Promise<T>): Promise<T> {
    void this.flush();
    try {
      return await this.#inTurn(change);
    } finally {
      this.publish();
      // It may have made room.
      await this.flush();
    }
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

  reportTrouble(error: unknown): void {
    this.#showTrouble(troubleCause(error));
  }

  /** Says so once, and not again with every try that fails. */
  #showTrouble(cause: Trouble['cause']): void {
    const titles = this.#refusedSlots().map(({ name, latest }) => name ?? latest.start.title);
    const [old, text] = [troubleText(this.trouble.getState()), troubleText({ cause, titles })];
    if (text === old) return;
    this.trouble.setState({ cause, titles });
    dismissNotices((notice) => notice.text === old);
    if (text !== null) notify('warning', text);
  }

  #refusedSlots(): UsedSlot[] {
    return this.usedSlots().filter((slot) => slot.failed && holdsUnsavedWork(slot));
  }

  /** For a page that may end at once. False unless all the work is sure to be kept. */
  #keepNow(): boolean {
    void this.flush();
    const unsaved = this.usedSlots().filter(holdsUnsavedWork);
    const atRisk = unsaved.filter((slot) => {
      const { tape } = slot.latest;
      return !park(slot, recordOf(slot)) || slot.failed || (tape && !isTapeKept(tape));
    });
    return atRisk.length === 0;
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#writing.then(task);
    this.#writing = result.catch(() => undefined);
    return result;
  }

  #isDue(slot: UsedSlot): boolean {
    // Where time stood in a scene that has been left is not worth a second try, or a warning.
    if (slot.failed && slot !== this.slot) return holdsUnsavedWork(slot);
    return slot.latest !== slot.known || slot.stamp === '';
  }

  async #write(): Promise<void> {
    const slots = this.usedSlots();
    let cause: Trouble['cause'] = null;
    for (const slot of slots) {
      if (!this.#isDue(slot)) continue;
      if (isEdited(slot)) this.#askToPersist();
      try {
        await persist(slot, this.#presence);
        slot.failed = false;
        if (!holdsUnsavedWork(slot)) unpark(slot.author);
        this.publish();
      } catch (error) {
        slot.failed = true;
        if (this.#isDue(slot)) cause = troubleCause(error);
      }
    }
    if (cause !== null) this.#flushWithin(RETRY_INTERVAL_MS);
    if (slots.length > 0) this.#showTrouble(cause);
  }

  /**
   * Safari clears any other storage after a week without a visit. Firefox puts the question to the
   * user, so it waits until there is work to keep. Plain HTTP has no `navigator.storage`.
   */
  #askToPersist(): void {
    if (!this.#askedToPersist) navigator.storage?.persist().catch(() => undefined);
    this.#askedToPersist = true;
  }

  /** Takes the open work as it stands. False if there is none to save yet. */
  #capture({ workId, opening, start, run, tape, playing } = this.editor.work.getState()): boolean {
    if (workId === '' || opening) return false;
    const { slot } = this;
    const standing = {
      start,
      run,
      tape,
      playing,
      earlier: slot.earlier,
      ...this.editor.live.getState(),
    };
    observe(slot, { ...standing, visit: this.#visit });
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
