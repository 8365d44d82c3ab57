import type { Scene } from '../../scene/model/types';
import type { TapeFilters } from '../../scene/tape/filters';
import { castFilters, type Reel } from '../../scene/tape/reel';
import type { TapeBody, TapeStep } from '../../scene/tape/types';
import type { Checkpoints } from '../timeline/checkpoints';
import type { Snapshot } from '../timeline/snapshot';
import { createWorld } from '../world/create';
import type { Surroundings, World } from '../world/world';
import { applyTapeStep } from './apply';
import { findPasses } from './passes';
import { meterStep } from './reading';
import { STILL_ENGINE } from './still-engine';

const CHECKPOINTS = 64;

/** What a tape gains and loses. */
export interface Growth {
  readonly steps: readonly TapeStep[];
  /** The oldest step that is still wanted. */
  readonly first: number;
  /** The reel's, if it has changed. */
  readonly cast?: readonly TapeBody[];
}

/** Takes a world through a tape's steps, in place of the simulation. */
export class Playback {
  /** The cursor goes back no further. */
  first: number;
  #filters: TapeFilters;
  readonly #steps: TapeStep[];
  /** The number of the oldest step that is held. */
  #held: number;
  /** The world at that step, once the step that makes it from nothing has gone. */
  #base: Snapshot | undefined;

  constructor({ first, steps, cast }: Reel) {
    this.first = this.#held = first;
    this.#steps = [...steps];
    this.#filters = castFilters(cast);
  }

  /** Steps. A tape's are so cheap that a few checkpoints do, however long it is. */
  get checkpointSpacing(): number {
    return Math.ceil(this.#steps.length / CHECKPOINTS);
  }

  get end(): number {
    return this.#held + this.#steps.length - 1;
  }

  /** The seconds that the step after this one takes. Undefined at the end. */
  deltaAfter(step: number): number | undefined {
    return this.#steps[step + 1 - this.#held]?.delta;
  }

  /** The world at the oldest step that is held. */
  begin(start: Scene, surroundings: Surroundings): World {
    if (this.#base) return this.#base.restore();
    const engines = new Map([[start.world.engine, () => STILL_ENGINE]]);
    const scene = { ...start, filters: this.#filters.all, bodies: [], joints: [] };
    const empty = createWorld(scene, { ...surroundings, engines });
    const world = { ...empty, surroundings, step: this.#held };
    applyTapeStep(world, this.#steps[0]!, this.#filters);
    return world;
  }

  /** Does nothing at the end. */
  advance(world: World): void {
    const next = this.#steps[world.step + 1 - this.#held];
    if (!next) return;
    const { meter, onPass } = world.surroundings;
    const take = (): void => {
      world.step++;
      applyTapeStep(world, next, this.#filters);
    };
    if (meter) meterStep(world, meter, next.delta, take);
    else take();
    if (onPass) findPasses(world);
  }

  /** Old steps go a checkpoint at a time, so that the log's positions stay what they were. */
  grow({ steps, first, cast }: Growth, checkpoints: Checkpoints): void {
    for (const step of steps) this.#steps.push(step);
    if (cast) this.#filters = castFilters(cast);
    this.first = first;
    const base = checkpoints.latestUpTo(first);
    if (!base) return;
    this.#steps.splice(0, base.step - this.#held);
    this.#held = base.step;
    this.#base = base;
    checkpoints.dropUpTo(base.step);
  }
}
