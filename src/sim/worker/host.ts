import { Refusal } from '../../scene/edits/refusal';
import type { LoadedEngines } from '../loaded-engines';
import { nextTask } from './next-task';
import { Pacer } from './pacer';
import type { Calls, Request } from './protocol';
import { Runner, type Post } from './runner';

/** ms of steps between frames, when several are due. */
const PLAY_SLICE = 12;
const ALIVE_INTERVAL = 1000;
/** These change nothing, so no frame comes with their answer. */
const QUESTIONS: ReadonlySet<keyof Calls> = new Set(['moment', 'contacts', 'survey']);

type Handlers = {
  [K in keyof Calls]: (
    ...args: Parameters<Calls[K]>
  ) => ReturnType<Calls[K]> | Promise<ReturnType<Calls[K]>>;
};

/** The worker's side of the protocol: it answers the page's calls, and plays between them. */
export class Host {
  private readonly post: Post;
  private readonly engines: LoadedEngines = new Map();
  private runner: Runner | undefined;
  private pacer: Pacer | null = null;
  /** Settles once the latest call has been answered. */
  private answered: Promise<void> = Promise.resolve();
  private cancelled = false;
  private stopped = false;

  constructor(post: Post) {
    this.post = post;
    post({ type: 'alive' });
  }

  receive(request: Request): void {
    this.cancelled = 'cancel' in request;
    if ('cancel' in request || this.stopped) return;
    this.answered = this.answer(request.call, request.args).catch((error) => this.fail(error));
  }

  /** It answers and steps no more. */
  stop(): void {
    this.stopped = this.cancelled = true;
  }

  private fail(error: unknown): void {
    this.stop();
    const text = error instanceof Error ? error.message : String(error);
    this.post({ type: 'fault', text, soundStep: this.runner?.soundStep ?? 0 });
  }

  private handlers(): Handlers {
    const runner = this.runner!;
    const cancelled = (): boolean => this.cancelled;
    return {
      open: async (...args) => {
        this.runner = await Runner.open(args, this.engines, this.post);
        this.pacer = null;
      },
      watch: (watch) => runner.watch(watch),
      apply: (command, skip) => runner.apply(command, skip),
      rewrite: (...args) => runner.rewrite(args, cancelled),
      seek: (step) => runner.seek(step, cancelled),
      advance: () => runner.advance(),
      grow: (growth) => runner.grow(growth),
      play: (speed) => {
        this.pacer = speed > 0 ? new Pacer(speed, performance.now()) : null;
        if (this.pacer) this.scheduleSteps(this.pacer);
      },
      moment: () => runner.moment(),
      contacts: () => runner.contacts(),
      forces: (id) => runner.forces(id),
      check: () => runner.check(),
      survey: () => runner.survey(cancelled),
    };
  }

  private async answer(call: keyof Calls, args: readonly unknown[]): Promise<void> {
    const alive = setInterval(() => this.post({ type: 'alive' }), ALIVE_INTERVAL);
    try {
      const handler = this.handlers()[call] as (...args: readonly unknown[]) => unknown;
      const value = await handler(...args);
      const frame = QUESTIONS.has(call) ? undefined : this.runner!.takeFrame();
      this.post({ type: 'reply', value, frame });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.post({ type: 'refusal', text: error.message });
    } finally {
      clearInterval(alive);
    }
  }

  private scheduleSteps(pacer: Pacer): void {
    const go = (): void =>
      void this.answered.then(() => this.takeDueSteps(pacer)).catch((error) => this.fail(error));
    const wait = pacer.wait(performance.now());
    if (wait > 0) setTimeout(go, Math.ceil(wait));
    else void nextTask().then(go);
  }

  private takeDueSteps(pacer: Pacer): void {
    if (pacer !== this.pacer || this.stopped) return;
    const runner = this.runner!;
    const { lagging } = pacer;
    const start = performance.now();
    let now = start;
    if (pacer.wait(now) === 0) {
      do {
        runner.advance();
        now = performance.now();
        pacer.stepped(now, runner.nextDelta);
      } while (runner.nextDelta !== undefined && pacer.wait(now) === 0 && now - start < PLAY_SLICE);
      this.post({ type: 'frame', frame: runner.takeFrame() });
    }
    if (runner.nextDelta === undefined) {
      this.pacer = null;
      return this.post({ type: 'ended' });
    }
    if (pacer.lagging !== lagging) this.post({ type: 'lagging', lagging: pacer.lagging });
    this.scheduleSteps(pacer);
  }
}
