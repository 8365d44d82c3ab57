import { NONE, PairRows } from './pair-rows';
import { RowHints } from './row-hints';
import type { EndEvent, EndReason, Impact, Party, StartEvent } from './types';

/** `touched` is in the substep that is under way. */
const STATE = { ended: 0, untouched: 1, touched: 2, asleep: 3 } as const;

const LEAST_CAPACITY = 16;

type PairTest = (slotA: number, slotB: number) => boolean;

/**
 * The simulation's tracker. It gives the events of `ContactTracker`, in the same order, and has its
 * calls. That one is small, for games to bundle. This one is quick with tens of thousands of
 * contacts, and spends nothing on those that sleep. Slots must be dense.
 */
export class PackedTracker {
  /** Rows are in the order that their contacts started. */
  #pairs = new PairRows(LEAST_CAPACITY);
  #hints = new RowHints();
  #states = new Uint8Array(LEAST_CAPACITY);
  #starts: (StartEvent | undefined)[] = [];
  /** The rows that a sweep looks at: all but those asleep, and those that an earlier sweep found ended. */
  #watched: number[] = [];
  /** By slot: whether any of its contacts has fallen asleep since it was last woken. */
  #hasSleepers: boolean[] = [];
  #size = 0;
  #asleep = 0;

  get size(): number {
    return this.#size;
  }

  /** How many of the contacts sleep. */
  get asleep(): number {
    return this.#asleep;
  }

  /** All that it keeps alive. A contact seldom changes its place in this list. */
  get starts(): readonly (StartEvent | undefined)[] {
    return this.#starts;
  }

  has(slotA: number, slotB: number): boolean {
    return this.#pairs.find(slotA, slotB) !== NONE;
  }

  /** Whether the slot has any contact. */
  involves(slot: number): boolean {
    const pairs = this.#pairs;
    let row = pairs.lastOf(slot);
    while (row !== NONE && this.#states[row] === STATE.ended) row = pairs.previousOf(slot, row);
    return row !== NONE;
  }

  /** It is quicker for a pair that has the same `place` as last time. Places must be dense. */
  touch(slotA: number, slotB: number, place?: number): boolean {
    const row =
      place === undefined ? this.#pairs.find(slotA, slotB) : this.#findAt(place, slotA, slotB);
    if (row === NONE) return true;
    if (this.#states[row] === STATE.asleep) this.#wakeRow(row);
    this.#states[row] = STATE.touched;
    return false;
  }

  start(
    slotA: number,
    slotB: number,
    a: Party,
    b: Party,
    step: number,
    impact: Impact,
  ): StartEvent {
    if (b.id < a.id) return this.start(slotB, slotA, b, a, step, impact);
    if (this.#pairs.length === this.#pairs.capacity) this.#repack();
    const start: StartEvent = { phase: 'start', step, a, b, impact };
    this.#add(slotA, slotB, start, STATE.touched);
    this.#size++;
    return start;
  }

  separate(slotA: number, slotB: number, step: number): EndEvent {
    return this.#end(this.#pairs.find(slotA, slotB), step, 'separated');
  }

  /** An untouched contact that `rests` falls asleep. It is ongoing, and unseen until it is woken. */
  sweep(step: number, lingers?: PairTest, rests?: PairTest): EndEvent[] {
    const [pairs, states, watched] = [this.#pairs, this.#states, this.#watched];
    const parted: number[] = [];
    let kept = 0;
    for (let at = 0; at < watched.length; at++) {
      const row = watched[at]!;
      if (states[row] === STATE.touched) {
        states[row] = STATE.untouched;
        watched[kept++] = row;
      } else if (states[row] === STATE.ended) continue;
      else if (rests?.(pairs.slotA(row), pairs.slotB(row))) this.#sleepRow(row);
      else if (lingers?.(pairs.slotA(row), pairs.slotB(row))) watched[kept++] = row;
      else parted.push(row);
    }
    watched.length = kept;
    return parted.sort((a, b) => a - b).map((row) => this.#end(row, step, 'separated'));
  }

  /** Has the next sweep look at the slot's contacts again. */
  wake(slot: number): void {
    if (!this.#hasSleepers[slot]) return;
    this.#hasSleepers[slot] = false;
    const pairs = this.#pairs;
    for (let row = pairs.lastOf(slot); row !== NONE; row = pairs.previousOf(slot, row)) {
      if (this.#states[row] === STATE.asleep) this.#wakeRow(row);
    }
  }

  /** Given `slots`, it asks only about their contacts. */
  endWhere(
    step: number,
    reasonFor: (slotA: number, slotB: number, start: StartEvent) => EndReason | null,
    slots?: readonly number[],
  ): EndEvent[] {
    const ends: EndEvent[] = [];
    for (const row of slots ? this.#rowsOf(slots) : this.#starts.keys()) {
      const start = this.#starts[row];
      const reason = start && reasonFor(this.#pairs.slotA(row), this.#pairs.slotB(row), start);
      if (reason) ends.push(this.#end(row, step, reason));
    }
    return ends;
  }

  forEach(visit: (slotA: number, slotB: number, start: StartEvent) => void): void {
    this.#starts.forEach((start, row) => {
      if (start) visit(this.#pairs.slotA(row), this.#pairs.slotB(row), start);
    });
  }

  clone(): PackedTracker {
    const copy = new PackedTracker();
    copy.#pairs = new PairRows(this.#pairs.capacity, this.#pairs);
    copy.#states = this.#states.slice();
    copy.#starts = this.#starts.slice();
    copy.#watched = this.#watched.slice();
    copy.#hasSleepers = this.#hasSleepers.slice();
    copy.#size = this.#size;
    copy.#asleep = this.#asleep;
    return copy;
  }

  #findAt(place: number, slotA: number, slotB: number): number {
    const hinted = this.#hints.rowAt(place, slotA, slotB);
    if (hinted !== NONE && this.#states[hinted] !== STATE.ended) return hinted;
    const row = this.#pairs.find(slotA, slotB);
    this.#hints.note(place, slotA, slotB, row);
    return row;
  }

  /** In order. A row may be there twice. */
  #rowsOf(slots: readonly number[]): number[] {
    const pairs = this.#pairs;
    const rows: number[] = [];
    for (const slot of slots) {
      for (let row = pairs.lastOf(slot); row !== NONE; row = pairs.previousOf(slot, row)) {
        if (this.#states[row] !== STATE.ended) rows.push(row);
      }
    }
    return rows.sort((a, b) => a - b);
  }

  #add(slotA: number, slotB: number, start: StartEvent, state: number): void {
    const row = this.#pairs.add(slotA, slotB);
    this.#states[row] = state;
    this.#starts.push(start);
    if (state !== STATE.asleep) this.#watched.push(row);
  }

  #sleepRow(row: number): void {
    const [slotA, slotB, flags] = [
      this.#pairs.slotA(row),
      this.#pairs.slotB(row),
      this.#hasSleepers,
    ];
    while (flags.length <= Math.max(slotA, slotB)) flags.push(false);
    flags[slotA] = flags[slotB] = true;
    this.#states[row] = STATE.asleep;
    this.#asleep++;
  }

  #wakeRow(row: number): void {
    this.#states[row] = STATE.untouched;
    this.#watched.push(row);
    this.#asleep--;
  }

  #end(row: number, step: number, reason: EndReason): EndEvent {
    const { a, b, step: since, impact } = this.#starts[row]!;
    if (this.#states[row] === STATE.asleep) this.#asleep--;
    this.#size--;
    this.#pairs.remove(row);
    this.#states[row] = STATE.ended;
    this.#starts[row] = undefined;
    return { phase: 'end', step, a, b, steps: step - since, reason, point: impact.point };
  }

  /** Drops the rows of ended contacts, and leaves room for at least half as many again as there are. */
  #repack(): void {
    const [pairs, states, starts] = [this.#pairs, this.#states, this.#starts];
    let capacity = LEAST_CAPACITY;
    while (capacity < 1.5 * this.#size) capacity *= 2;
    this.#pairs = new PairRows(capacity);
    this.#hints = new RowHints();
    this.#states = new Uint8Array(capacity);
    this.#starts = [];
    this.#watched = [];
    starts.forEach((start, row) => {
      if (start) this.#add(pairs.slotA(row), pairs.slotB(row), start, states[row]!);
    });
  }
}
