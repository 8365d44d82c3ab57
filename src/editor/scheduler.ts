interface Ticket {
  readonly yields: boolean;
  readonly expendable: boolean;
  readonly controller: AbortController;
  started: boolean;
}

interface Line {
  /** The jobs that have not ended, in order. */
  readonly tickets: Ticket[];
  /** Settles when the last of them has. */
  tail: Promise<unknown>;
  /** Tells the job that opened this line to end. */
  readonly owner?: AbortController;
}

export interface JobOptions {
  /** Nobody needs the whole of it, nor of the jobs before it, so `interrupt` may cut it short. */
  readonly yields?: boolean;
  /** If it never runs, none of the user's work is lost. That is so of every job that yields. */
  readonly expendable?: boolean;
}

export const EXPENDABLE: JobOptions = { expendable: true };

type Job<T> = (signal: AbortSignal) => T | Promise<T>;

/** Runs jobs one at a time, in the order asked for, so each sees the whole result of the last. */
export class Scheduler {
  /** New jobs join the last. */
  readonly #lines: Line[] = [{ tickets: [], tail: Promise.resolve() }];

  schedule<T>(job: Job<T>, options?: JobOptions): Promise<T> {
    return join(this.#lines.at(-1)!, job, options);
  }

  /** Whether a job that is not expendable is running or waiting. */
  hasPendingChanges(): boolean {
    return this.#lines.some(({ tickets }) => tickets.some(({ expendable }) => !expendable));
  }

  /** Aborts the jobs that yield, back to the last one that does not. */
  interrupt(reason?: unknown): void {
    const { tickets } = this.#lines.at(-1)!;
    this.#abort(tickets.slice(tickets.findLastIndex(({ yields }) => !yields) + 1), reason);
  }

  /** Aborts the job that is running, and every job that yields. */
  stop(): void {
    const tickets = this.#lines.flatMap((line) => line.tickets);
    this.#abort(tickets.filter(({ yields, started }) => yields || started));
  }

  /**
   * For a job that goes in several turns, which it takes with `turn`. Jobs that are scheduled
   * meanwhile run between those, ahead of any that were already waiting for the whole.
   */
  async inTurns(
    work: (turn: <T>(job: Job<T>) => Promise<T>, interrupted: AbortSignal) => Promise<void>,
  ): Promise<void> {
    const owner = new AbortController();
    const line: Line = { tickets: [], tail: Promise.resolve(), owner };
    this.#lines.push(line);
    try {
      await work((job) => join(line, job, { yields: true }), owner.signal);
    } finally {
      const place = this.#lines.indexOf(line);
      this.#lines.splice(place, 1);
      // What the last turn set off is still to run, and must stay within reach of an abort.
      const { tickets } = this.#lines[place - 1]!;
      const left = line.tickets.length;
      tickets.splice(1, 0, ...line.tickets);
      await line.tail;
      tickets.splice(1, left);
    }
  }

  #abort(tickets: readonly Ticket[], reason?: unknown): void {
    for (const { owner } of this.#lines) owner?.abort();
    for (const { controller } of tickets) controller.abort(reason);
  }
}

async function join<T>(line: Line, job: Job<T>, options: JobOptions = {}): Promise<T> {
  const { yields = false, expendable = yields } = options;
  const ticket = { yields, expendable, controller: new AbortController(), started: false };
  line.tickets.push(ticket);
  const result = line.tail.then(() => {
    ticket.started = true;
    return job(ticket.controller.signal);
  });
  const leave = (): unknown => line.tickets.shift();
  line.tail = result.then(leave, leave);
  return result;
}
