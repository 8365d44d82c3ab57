import { createStore } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import { LogCopy } from '../contacts/log-copy';
import { clockOf, STEADY_CLOCK } from '../scene/model/clock';
import { EMPTY_SCENE } from '../scene/model/defaults';
import type { Settings } from '../scene/model/types';
import type { Recording } from '../scene/run/commands';
import { withPresentationOf } from '../scene/run/presentation';
import { renamedScene, renamingOver } from '../scene/run/renaming';
import { runAfter, runTally } from '../scene/run/run';
import { stillView } from '../scene/view/still-view';
import { NO_SAMPLES, samplesUpdate, type SampleDelta, type Samples } from '../sim/measure/sample';
import type { Frame } from '../sim/worker/frame';
import { FrameReader } from '../sim/worker/frame-reader';
import type { LiveState, LogState, WorkState } from './state';

/** All that an editor shows: the work, and a copy of what the worker has made of it. */
export class Stores {
  readonly work = createStore<WorkState>(() => ({
    workId: '',
    sample: true,
    opening: false,
    start: EMPTY_SCENE,
    run: [],
    scene: EMPTY_SCENE,
    settings: EMPTY_SCENE,
    basis: EMPTY_SCENE,
    renaming: null,
    later: runTally([]),
    clock: STEADY_CLOCK,
    playing: false,
    speed: 1,
    hidden: false,
    lagging: false,
    busy: false,
    travel: null,
    undoLabel: null,
    redoLabel: null,
  }));
  readonly live = createStore<LiveState>(() => ({ view: stillView(EMPTY_SCENE), end: 0 }));
  readonly log = createStore<LogState>(() => ({ log: new LogCopy(), passes: [], version: 0 }));
  /** Changes with every frame while there is a plot or a trail. */
  readonly samples = createStore<Samples>(() => NO_SAMPLES);
  readonly #reader = new FrameReader();
  /** The worker's, with the presentation that it is never told of. */
  #shown: Settings = EMPTY_SCENE;

  get recording(): Recording {
    const { start, run, tape } = this.work.getState();
    return { start, run, end: this.live.getState().end, ...(tape && { tape }) };
  }

  /** Changes the start, the run or the scene, and with them all that follows from them. */
  changeWork(changes: Partial<WorkState>): void {
    this.#publish(this.live.getState(), changes);
  }

  receive(frame: Frame): void {
    this.#shown = frame.settings ?? this.#shown;
    if (frame.log || frame.passes) {
      const { log, passes, version } = this.log.getState();
      if (frame.log) log.apply(frame.log);
      if (frame.passes) passes.splice(frame.passes.keep, Infinity, ...frame.passes.added);
      this.log.setState({ version: version + 1 });
    }
    this.receiveSamples(frame.samples);
    this.#publish({ view: this.#reader.read(frame), end: frame.end }, {}, Boolean(frame.settings));
  }

  receiveSamples(delta: SampleDelta | undefined): void {
    if (delta) this.samples.setState((old) => samplesUpdate(old, delta));
  }

  #publish({ view, end }: LiveState, changes: Partial<WorkState>, newSettings = false): void {
    const old = this.work.getState();
    const next = { ...old, ...changes };
    const { run, scene, tape } = next;
    if (tape !== old.tape) next.clock = tape ? clockOf(tape) : STEADY_CLOCK;
    const commands = runAfter(run, view.step);
    const later = runTally(commands);
    if (!shallow(later, old.later)) next.later = later;
    if (newSettings || run !== old.run || scene !== old.scene || later.edits !== old.later.edits) {
      next.renaming = renamingOver(commands, this.#shown);
      next.basis = next.renaming ? renamedScene(scene, next.renaming.back) : scene;
    }
    this.#shown = withPresentationOf(this.#shown, next.basis);
    next.settings = later.edits > 0 ? this.#shown : scene;
    const settings = tape ? this.#shownWithNames(scene) : this.#shown;
    this.live.setState({ view: { ...view, settings }, end });
    if (!shallow(next, old)) this.work.setState(next);
  }

  /** On a tape, the bits' names and the pins hold for every step, and the worker is not told of them. */
  #shownWithNames({ categories, expectations }: Settings): Settings {
    const named = { ...this.#shown, categories, expectations };
    const last = this.live.getState().view.settings;
    return shallow(named, last) ? last : named;
  }
}
