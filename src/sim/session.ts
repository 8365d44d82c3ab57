import type { ContactEvent } from '../contacts/types';
import type { Command, Recording, Run, Stamped } from '../scene/run/commands';
import type { Skip } from '../scene/edits/apply';
import { runAppend, runCountBefore, runRebase } from '../scene/run/run';
import type { Scene } from '../scene/model/types';
import { applyCommand, replayCommand, type Effect } from './commands/apply';
import { fetchCode } from './fetch-code';
import { enginesNamedBy, loadEngines, type LoadedEngines } from './loaded-engines';
import { Recorder } from './measure/recorder';
import { loadFeaturesFor } from './on-demand';
import { loadRulesFor, type RuleRuntime } from './rules/load';
import { stepWorld } from './stepping/step';
import type { Growth, Playback } from './tape/playback';
import { Checkpoints } from './timeline/checkpoints';
import { PassLog } from './timeline/pass-log';
import { takeSnapshot } from './timeline/snapshot';
import { createWorld } from './world/create';
import type { Surroundings, World } from './world/world';

export interface Outcome extends Effect {
  /** The command as it joined the run. */
  readonly stamped: Stamped;
}

/** One start and its run, with a cursor that can be at any step. */
export class Session {
  readonly start: Scene;
  run: Run;
  /** The furthest step reached. */
  end: number;
  world: World;
  readonly recorder = new Recorder();
  readonly checkpoints: Checkpoints;
  readonly passLog = new PassLog();
  /** The log has been the same up to this position since whoever mirrors it last reset this. */
  logIntactTo = 0;
  /** It is there if the steps come from a tape. */
  readonly playback: Playback | undefined;
  private readonly engines: LoadedEngines;
  private readonly surroundings: Surroundings;

  private constructor(
    { start, run, end }: Recording,
    engines: LoadedEngines,
    rules: RuleRuntime | undefined,
    playback?: Playback,
  ) {
    this.start = start;
    this.run = run;
    this.end = end;
    this.engines = engines;
    this.playback = playback;
    this.checkpoints = new Checkpoints(playback?.checkpointSpacing);
    this.surroundings = { engines, rules, heard: null, onPass: null, playback };
    this.world = this.begin();
    this.replayCommands();
  }

  /** At step 0, with the commands of that step applied. */
  static async open(recording: Recording, engines: LoadedEngines = new Map()): Promise<Session> {
    if (recording.tape) {
      const { Playback } = await fetchCode('recordings', import('./tape/playback'));
      return new Session(recording, engines, undefined, new Playback(recording.tape));
    }
    await loadEngines(engines, [recording.start.world.engine, ...enginesNamedBy(recording.run)]);
    await loadFeaturesFor(recording.run, recording.start);
    return new Session(recording, engines, await loadRulesFor(recording.run, recording.start));
  }

  get step(): number {
    return this.world.step;
  }

  /** Takes one step, and applies the run's commands for it. */
  advance(): void {
    stepWorld(this.world);
    if (this.checkpoints.wants(this.step)) this.checkpoints.add(takeSnapshot(this.world));
    if (this.surroundings.onPass) this.passLog.finishStep(this.step);
    this.end = Math.max(this.end, this.step);
    this.replayCommands();
  }

  /** Jumps to the best place from which `advance` can reach the step. */
  approach(step: number): void {
    const watched = this.surroundings.onPass ? this.passLog.resumeFrom(step) : step;
    const usable = Math.min(watched, this.recorder.resumeFrom(step), this.meteredFrom(step));
    const nearest = this.checkpoints.latestUpTo(usable)?.step ?? 0;
    const goingBack = step < this.step;
    if (this.step > usable || nearest > this.step) this.restore(usable);
    if (goingBack) this.checkpoints.leadUpTo(step);
  }

  goTo(step: number): void {
    this.approach(step);
    while (this.step < step) this.advance();
  }

  /**
   * Stamps a new command and applies it. Returns null, and records nothing, for play that has
   * nothing to act on. A Refusal leaves everything as it was.
   */
  async apply(command: Command, skip: Skip = 'none'): Promise<Outcome | null> {
    await this.loadFor([command]);
    const { step } = this;
    const moved = runRebase(this.run, step).slice(runCountBefore(this.run, step + 1));
    const before = moved.length > 0 ? takeSnapshot(this.world) : null;
    const heardBefore = this.surroundings.heard?.length ?? 0;
    let effect: Effect | null = null;
    try {
      for (const edit of moved) replayCommand(this.world, edit);
      effect = applyCommand(this.world, command, skip);
    } finally {
      if (!effect && before) {
        this.world = before.restore();
        this.surroundings.heard?.splice(heardBefore);
      }
    }
    if (!effect) return null;

    const stamped = { ...command, step };
    this.replaceRun(runAppend(this.run, stamped), step, step);
    this.record();
    return { ...effect, stamped };
  }

  /** Takes another run, which is the same as this one before `step`. The cursor goes back to suit. */
  async rewrite(run: Run, end: number, step: number): Promise<void> {
    await this.loadFor(run);
    this.replaceRun(run, end, step);
    if (this.step >= step) this.restore(this.surroundings.meter ? step - 1 : step);
  }

  /** For a tape. The cursor stays where it is, even before the new first step. */
  grow(growth: Growth): void {
    this.playback!.grow(growth, this.checkpoints);
    this.end = this.playback!.end;
  }

  /** Collects every contact event into the list, or none if it is null. */
  listen(heard: ContactEvent[] | null): void {
    this.surroundings.heard = heard;
  }

  watchPasses(on: boolean): void {
    if (on === (this.surroundings.onPass !== null)) return;
    this.surroundings.onPass = on ? (event): void => this.passLog.add(event) : null;
    // What is looked for in a game has happened already.
    if (on) this.passLog.begin(this.playback?.first ?? this.step);
  }

  /** Forces are those of the last step, so a meter has to see it taken. */
  private meteredFrom(step: number): number {
    const { meter } = this.surroundings;
    return meter && step > 0 && meter.reading?.step !== step ? step - 1 : step;
  }

  private async loadFor(commands: readonly Command[]): Promise<void> {
    await loadEngines(this.engines, enginesNamedBy(commands));
    await loadFeaturesFor(commands);
    this.surroundings.rules ??= await loadRulesFor(commands);
  }

  private replaceRun(run: Run, end: number, changedAt: number): void {
    this.run = run;
    this.end = end;
    this.checkpoints.dropAfter(changedAt);
    this.passLog.dropAfter(changedAt);
    this.recorder.truncate(changedAt);
  }

  private begin(): World {
    const { start, surroundings } = this;
    return this.playback?.begin(start, surroundings) ?? createWorld(start, surroundings);
  }

  /** Goes to the last checkpoint that is no later than the step. */
  private restore(step: number): void {
    this.world = this.checkpoints.latestUpTo(step)?.restore() ?? this.begin();
    if (this.surroundings.meter) this.surroundings.meter.reading = undefined;
    this.logIntactTo = Math.min(this.logIntactTo, this.world.log.total);
    if (this.surroundings.onPass) this.passLog.jump(this.step);
    this.replayCommands();
  }

  private replayCommands(): void {
    const { run, step } = this;
    for (let at = runCountBefore(run, step); run[at]?.step === step; at++) {
      replayCommand(this.world, run[at]!);
    }
    this.record();
  }

  /** No step leads to step 0, so its forces are those of the coming one. */
  private record(): void {
    const early = this.step === 0 && this.recorder.lacksForces(0);
    const meter = early ? this.surroundings.meter : undefined;
    meter?.lookAhead(this);
    this.recorder.record(this.world);
    if (meter) meter.reading = undefined;
  }
}
