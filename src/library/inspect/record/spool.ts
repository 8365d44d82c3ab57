import { stepBytes } from '../../../formats/tape/write';
import { TAPE_LIMITS } from '../../../scene/tape/limits';
import type { TapeStep } from '../../../scene/tape/types';
import { TapeWorld } from '../../../scene/tape/world';

/** Under 64 million bytes too, with room for a file's head and for CRLF. */
const MOST_BYTES = 63_000_000;
/** s. Sums of deltas are not exact. */
const ROUNDING = 1e-6;

/** The last steps of a game. Older ones are folded into the world at their start. */
export class Spool {
  /** The updates that have been recorded, and so the number of the newest step. */
  count = 0;
  readonly #start = new TapeWorld();
  /** By their number. */
  readonly #held = new Map<number, readonly [step: TapeStep, bytes: number]>();
  readonly #seconds: number;
  readonly #mostBytes: number;
  #time = 0;
  #bytes = 0;

  constructor(seconds: number, mostBytes = MOST_BYTES) {
    this.#seconds = seconds;
    this.#mostBytes = mostBytes;
  }

  /** The number of the step that `steps()` begins with. */
  get first(): number {
    return this.count - this.#held.size;
  }

  /** Adds to step 0. Only before the first `push`. */
  prepare(step: TapeStep): void {
    this.#start.apply(step);
  }

  push(step: TapeStep): void {
    const bytes = stepBytes(step);
    this.#held.set(++this.count, [step, bytes]);
    this.#time += step.delta;
    this.#bytes += bytes;
    while (this.#held.size > 1 && this.#isOverfull()) this.#drop();
  }

  /** Those that follow a step, which must be `first` or later. */
  after(number: number): TapeStep[] {
    const length = this.count - number;
    return Array.from({ length }, (_, index) => this.#held.get(number + 1 + index)![0]);
  }

  /** A tape's steps. Only here is the start weighed, so this may drop a few more. */
  steps(): TapeStep[] {
    for (;;) {
      const start = this.#start.asStart();
      const room = this.#mostBytes - stepBytes(start);
      if (this.#bytes <= room) return [start, ...this.after(this.first)];
      if (!this.#held.size) throw new Error('This world alone is over the limit of 64 MB.');
      while (this.#held.size && this.#bytes > room) this.#drop();
    }
  }

  #isOverfull(): boolean {
    const [oldest] = this.#held.get(this.first + 1)!;
    return (
      this.#time - oldest.delta > this.#seconds - ROUNDING ||
      this.#bytes > this.#mostBytes ||
      this.#held.size > TAPE_LIMITS.steps
    );
  }

  #drop(): void {
    const number = this.first + 1;
    const [step, bytes] = this.#held.get(number)!;
    this.#held.delete(number);
    this.#start.apply(step);
    this.#time -= step.delta;
    this.#bytes -= bytes;
  }
}
