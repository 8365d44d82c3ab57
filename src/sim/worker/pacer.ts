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
  private readonly interval: number;
  private due: number;
  private windowStart: number;
  private windowSteps = 0;

  constructor(speed: number, now: number) {
    this.interval = 1000 / (STEPS_PER_SECOND * speed);
    this.due = now;
    this.windowStart = now;
  }

  /** 0 if a step is due. */
  wait(now: number): number {
    return Math.max(0, this.due - now);
  }

  stepped(now: number): void {
    this.due = Math.max(this.due + this.interval, now - MOST_OWED);
    this.windowSteps++;
    const elapsed = now - this.windowStart;
    if (elapsed < LAG_WINDOW) return;
    const achieved = (this.windowSteps * this.interval) / elapsed;
    this.lagging = achieved < (this.lagging ? RECOVERS_ABOVE : LAGS_BELOW);
    this.windowStart = now;
    this.windowSteps = 0;
  }
}
