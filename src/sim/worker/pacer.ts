import { STEPS_PER_SECOND } from '../../scene/model/units';

/** ms. Time that is owed beyond this is let go, so a slow or sleeping page never catches up. */
const MOST_OWED = 50;
/** ms over which the speed achieved is judged. */
const LAG_WINDOW = 1000;
/** Shares of the speed asked for. The gap between them keeps the notice from blinking. */
const LAGS_BELOW = 0.75;
const RECOVERS_ABOVE = 0.9;

/** Decides when steps are due. Times are in ms, on any one clock. */
export class Pacer {
  lagging = false;
  private readonly speed: number;
  private due: number;
  private windowStart: number;
  /** ms that the window's steps were meant to take. */
  private windowDue = 0;
  private wasSlow = false;

  constructor(speed: number, now: number) {
    this.speed = speed;
    this.due = now;
    this.windowStart = now;
  }

  /** 0 if a step is due. */
  wait(now: number): number {
    return Math.max(0, this.due - now);
  }

  /** `delta` is the simulated seconds that the next step takes. */
  stepped(now: number, delta = 1 / STEPS_PER_SECOND): void {
    const interval = (1000 * delta) / this.speed;
    this.due = Math.max(this.due + interval, now - MOST_OWED);
    this.windowDue += interval;
    const elapsed = now - this.windowStart;
    if (elapsed < LAG_WINDOW) return;
    const achieved = this.windowDue / elapsed;
    const slow = achieved < (this.lagging ? RECOVERS_ABOVE : LAGS_BELOW);
    // One slow window is no news: a large scene has one before it first falls asleep.
    this.lagging = slow && this.wasSlow;
    this.wasSlow = slow;
    this.windowStart = now;
    this.windowDue = 0;
  }
}
