import type { ContactEvent, StartEvent } from '../../contacts/types';
import type { Command, Recording, Run } from '../../scene/run/commands';
import type { Skip } from '../../scene/edits/apply';
import type { Scene } from '../../scene/model/types';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import type { BodyForces } from '../../scene/view/view';
import type { LoadedEngines } from '../loaded-engines';
import { loadReadouts, type Readouts } from '../measure/load';
import { meteredSubjects } from '../measure/recorder';
import { Session, type Outcome } from '../session';
import { SIMULATION_REVISION } from '../revision';
import type { Growth } from '../tape/playback';
import { worldHash } from '../world/hash';
import { worldMoment } from '../world/moment';
import type { Frame } from './frame';
import { FrameWriter } from './frame-writer';
import { nextTask } from './next-task';
import type { Calls, Message, Watch } from './protocol';

/** ms of work between looks at the message queue. */
const TRAVEL_SLICE = 40;

export type Post = (message: Message) => void;

/** One session, and what the page is told about it. */
export class Runner {
  /** The last step that was completed. */
  soundStep = 0;
  private readonly session: Session;
  private readonly writer: FrameWriter;
  private readonly post: Post;
  private watching: Watch;
  /** It is there while the page shows forces. */
  private readouts: Readouts | undefined;
  private readonly heard: ContactEvent[] = [];
  private expected: { readonly run: Run; readonly step: number; readonly hash: string } | null;

  private constructor(session: Session, watch: Watch, post: Post, hash?: string) {
    this.session = session;
    this.writer = new FrameWriter(session);
    this.post = post;
    this.watching = watch;
    this.expected = hash === undefined ? null : { run: session.run, step: session.end, hash };
  }

  static async open(
    [recording, watch, hash]: [Recording, Watch, string?],
    engines: LoadedEngines,
    post: Post,
  ): Promise<Runner> {
    const runner = new Runner(await Session.open(recording, engines), watch, post, hash);
    await runner.watch(watch);
    runner.noteStep();
    return runner;
  }

  takeFrame(): Frame {
    const diagram = this.readouts?.diagramOf(this.session, this.watching);
    return this.writer.write(this.watching.contactPoints, this.heard.splice(0), diagram);
  }

  async watch(watch: Watch): Promise<void> {
    const showsForces = watch.diagram || meteredSubjects(watch.plots).length > 0;
    // Everything else still works without the meter.
    const warn = ({ message }: Error): undefined => {
      this.post({ type: 'warning', text: message });
    };
    this.readouts = showsForces ? await loadReadouts().catch(warn) : undefined;
    this.session.world.surroundings.meter = this.readouts?.meterFor(watch);
    this.watching = watch;
    this.session.watchPasses(watch.passes);
    this.session.recorder.configure(watch.plots, watch.trails);
    await this.seek(this.session.step);
  }

  apply(command: Command, skip: Skip): Promise<Outcome | null> {
    return this.session.apply(command, skip);
  }

  async rewrite(
    [run, end, changedAt, step = this.session.step]: Parameters<Calls['rewrite']>,
    cancelled: () => boolean,
  ): Promise<void> {
    this.session.listen(null);
    // Nothing after the cursor may count as watched, since it may never have been simulated.
    await this.session.rewrite(run, end, Math.min(changedAt, this.session.step));
    await this.seek(step, cancelled);
  }

  /** The seconds that the next step takes. Undefined at the end of a tape, where there is none. */
  get nextDelta(): number | undefined {
    const { playback, step } = this.session;
    return playback ? playback.deltaAfter(step) : 1 / STEPS_PER_SECOND;
  }

  advance(): void {
    if (this.nextDelta === undefined) return;
    this.session.advance();
    this.noteStep();
  }

  async grow(growth: Growth): Promise<void> {
    const { session } = this;
    const follows = session.step === session.end;
    session.grow(growth);
    if (follows) while (session.step < session.end) this.advance();
    else if (session.step < growth.first) await this.seek(growth.first);
  }

  /** Goes to the step unheard, in slices, so that it can show progress and be cancelled. */
  async seek(wanted: number, cancelled: () => boolean = () => false): Promise<void> {
    const { session } = this;
    const { first = 0, end = Infinity } = session.playback ?? {};
    const to = Math.max(first, Math.min(end, wanted));
    session.listen(null);
    session.approach(to);
    this.noteStep();
    const from = session.step;
    while (session.step < to) {
      const sliceEnd = performance.now() + TRAVEL_SLICE;
      do this.advance();
      while (session.step < to && performance.now() < sliceEnd);
      if (session.step === to) break;
      this.post({ type: 'progress', progress: { from, at: session.step, to } });
      await nextTask();
      if (cancelled()) break;
    }
    session.listen(this.watching.events ? this.heard : null);
  }

  moment(): Scene {
    return worldMoment(this.session.world);
  }

  contacts(): StartEvent[] {
    const starts: StartEvent[] = [];
    this.session.world.contacts.forEach((_slotA, _slotB, start) => starts.push(start));
    return starts;
  }

  async forces(id: string): Promise<BodyForces> {
    const { forcesOn } = await loadReadouts();
    return forcesOn(this.session, id, (step) => this.seek(step));
  }

  check(): Promise<ReturnType<Calls['check']>> {
    return this.atEnd(({ world, end }) => {
      return { revision: SIMULATION_REVISION, hash: worldHash(world), end };
    });
  }

  survey(cancelled: () => boolean): Promise<ReturnType<Calls['survey']>> {
    return this.atEnd(
      ({ world, end, recorder }) =>
        world.step < end ? null : { log: world.log.slice(0), samples: recorder.take() },
      cancelled,
    );
  }

  /** Reads the session at its end, and comes back. */
  private async atEnd<T>(read: (session: Session) => T, cancelled?: () => boolean): Promise<T> {
    const { step, end } = this.session;
    await this.seek(end, cancelled);
    const reading = read(this.session);
    await this.seek(step);
    return reading;
  }

  private noteStep(): void {
    const { step, run, world } = this.session;
    this.soundStep = step;
    if (step !== this.expected?.step) return;
    if (run === this.expected.run && worldHash(world) !== this.expected.hash)
      this.post({ type: 'diverged' });
    this.expected = null;
  }
}
