import { setTimeout } from 'node:timers/promises';

/** Client coordinates, in whole px. */
export type Point = readonly [number, number];

/** As much of a browser as the checks need. Playwright drives only its own builds of these two. */
export interface Tab {
  readonly version: string;
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Gives the value of an expression, or of its promise. */
  evaluate(expression: string): Promise<unknown>;
  /** Presses the mouse at the first point, and lets go at the last. */
  drag(path: readonly Point[]): Promise<unknown>;
  close(): Promise<unknown>;
}

export const WINDOW = { width: 1280, height: 800 };

/** Asks until the answer is truthy, and gives it. A page that is still loading may throw. */
export async function until<T>(what: string, ask: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + 30_000;
  let cause: unknown;
  while (Date.now() < deadline) {
    const answer = await ask().catch((error: unknown) => void (cause = error));
    if (answer) return answer;
    await setTimeout(50);
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}
