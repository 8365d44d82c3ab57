import { createStore } from 'zustand/vanilla';
import type { Format, Input, Reader, Result } from './formats';

/** The user has stopped it, so there is nothing to tell them. */
export class Cancelled extends Error {
  constructor() {
    super('The reading was cancelled, and nothing has changed.');
  }
}

export interface ReadingUnderWay {
  readonly format: Format;
  /** From 0 to 1, if it is known. */
  readonly share?: number;
  readonly cancel: () => void;
}

/** Reads users' text, and lists what is being read, so that the page can show it and cancel it. */
export class Readings {
  /** Oldest first. */
  readonly underWay = createStore<readonly ReadingUnderWay[]>(() => []);
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** Rejects with `Cancelled` if the user cancels it, or if `signal` aborts. */
  async read<F extends Format>(
    format: F,
    input: Input<F>,
    signal?: AbortSignal,
  ): Promise<Result<F>> {
    if (signal?.aborted) throw new Cancelled();
    const controller = new AbortController();
    const cancel = (): void => controller.abort(new Cancelled());
    const onProgress = (share: number): void =>
      this.#change((all) => all.map((one) => (one.cancel === cancel ? { ...one, share } : one)));
    signal?.addEventListener('abort', cancel);
    this.#change((all) => [...all, { format, cancel }]);
    try {
      return await this.#reader(format, input, { onProgress, signal: controller.signal });
    } finally {
      signal?.removeEventListener('abort', cancel);
      this.#change((all) => all.filter((one) => one.cancel !== cancel));
    }
  }

  #change(next: (all: readonly ReadingUnderWay[]) => readonly ReadingUnderWay[]): void {
    this.underWay.setState(next, true);
  }
}
