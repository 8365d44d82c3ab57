import { memoize } from '../../geometry/memo';
import {
  plotSubjects,
  subjectCovers,
  subjectJoint,
  type Plot,
  type Subject,
} from '../../scene/model/measures';
import type { Body } from '../../scene/model/types';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import { liveBody, type World } from '../world/world';
import { collidedIds, measureBodies } from './measure';
import {
  isMetered,
  METERED_STRIDE,
  SAMPLE,
  TRAIL_STEPS,
  type SampleDelta,
  type TrailRow,
} from './sample';
import { StepWindow } from './step-window';

/** Plots keep the newest ten minutes, or 18 MB if that is less. */
const MOST_PLOT_STEPS = 600 * STEPS_PER_SECOND;
const MOST_PLOT_NUMBERS = 2_200_000;
/** What a seek to a moment that the plots have dropped brings back, before that moment. */
const LEAST_PLOT_STEPS = 20 * STEPS_PER_SECOND;
const MOST_TRAILS = 100;

const movingIds = memoize((bodies: readonly Body[]): string[] =>
  bodies.filter((body) => !body.static).map(({ id }) => id),
);

/** While a body is whole, one with a piece's name is some other body. */
export function membersOf(subject: Subject, bodies: readonly Body[]): Set<string> {
  if (subject === null) return new Set(movingIds(bodies));
  const ids = bodies.map(({ id }) => id).filter((id) => subjectCovers(subject, id));
  return new Set(ids.includes(subject) ? [subject] : ids);
}

/** Those that some plot wants forces of. */
export function meteredSubjects(plots: readonly Plot[]): Subject[] {
  const metered = plots.flatMap((plot) =>
    plotSubjects(plot).filter(
      (subject) => subjectJoint(subject) !== undefined || plot.quantities.some(isMetered),
    ),
  );
  return [...new Set(metered)];
}

function trailRow(world: World): TrailRow {
  const ids = movingIds(world.draft.bodies.list()).slice(-MOST_TRAILS);
  const centres = new Float32Array(2 * ids.length);
  ids.forEach((id, index) => {
    const { x, y } = liveBody(world, id)!.motion;
    centres[2 * index] = x;
    centres[2 * index + 1] = y;
  });
  return { ids, centres };
}

/** Samples the world at every step, for plots and trails. It does nothing while there are none. */
export class Recorder {
  #subjects: readonly Subject[] = [];
  #metered: readonly Subject[] = [];
  #members: (bodies: readonly Body[]) => Set<string>[] = () => [];
  #plots = new StepWindow<Float64Array>(0);
  #trails = new StepWindow<TrailRow>(0);

  /** All of a subject's motion is sampled, so only a new subject or its forces forget the samples. */
  configure(plots: readonly Plot[], trails: boolean): void {
    const subjects = [...new Set(plots.flatMap(plotSubjects))];
    const metered = meteredSubjects(plots);
    const covered =
      subjects.every((subject) => this.#subjects.includes(subject)) &&
      metered.every((subject) => this.#metered.includes(subject));
    this.#metered = metered;
    if (!covered || (subjects.length === 0 && this.#subjects.length > 0)) this.#follow(subjects);
    const trailSteps = trails ? 2 * TRAIL_STEPS : 0;
    if (trailSteps !== this.#trails.capacity) this.#trails = new StepWindow(trailSteps);
  }

  get #width(): number {
    return this.#subjects.length * SAMPLE.stride + this.#metered.length * METERED_STRIDE;
  }

  #follow(subjects: readonly Subject[]): void {
    this.#subjects = subjects;
    const width = this.#width;
    const steps = Math.min(MOST_PLOT_STEPS, Math.floor(MOST_PLOT_NUMBERS / width));
    this.#members = memoize((bodies) => subjects.map((subject) => membersOf(subject, bodies)));
    this.#plots = new StepWindow(width === 0 ? 0 : steps);
  }

  /** The latest step from which a seek to `target` may start. -1 means from before step 0. */
  resumeFrom(target: number): number {
    const [plots, trails] = [this.#plots, this.#trails];
    return Math.min(
      plots.capacity > 0 ? plots.resumeFrom(target, LEAST_PLOT_STEPS, plots.capacity) : target,
      trails.capacity > 0 ? trails.resumeFrom(target, TRAIL_STEPS, TRAIL_STEPS) : target,
    );
  }

  /** Whether the step's row is still to be recorded, and has forces. */
  lacksForces(step: number): boolean {
    return this.#metered.length > 0 && this.#plots.lacks(step);
  }

  /** After every step and every command, also when they are simulated again. */
  record(world: World): void {
    const { step } = world;
    const [plots, trails] = [this.#plots, this.#trails];
    if (plots.capacity > 0 && plots.lacks(step)) plots.add(step, this.#plotRow(world));
    if (trails.capacity > 0 && trails.lacks(step)) trails.add(step, trailRow(world));
  }

  #plotRow(world: World): Float64Array {
    const row = new Float64Array(this.#width);
    const collided = collidedIds(world);
    this.#members(world.draft.bodies.list()).forEach((ids, index) => {
      const sample = row.subarray(index * SAMPLE.stride);
      measureBodies(world, ids, sample);
      sample[SAMPLE.collided] = Number(collided.some((id) => ids.has(id)));
    });
    this.#metered.forEach((subject, index) => {
      const vectors = world.surroundings.meter?.sample(subject);
      const sample = row.subarray(this.#subjects.indexOf(subject) * SAMPLE.stride);
      const gone = sample[SAMPLE.mass] === 0 && subjectJoint(subject) === undefined;
      if (!vectors || gone) return;
      const at = row.length - (index + 1) * METERED_STRIDE;
      sample[SAMPLE.vectors] = at;
      row.set(vectors, at);
    });
    return row;
  }

  /** The run has changed at this step. */
  truncate(step: number): void {
    this.#plots.forgetFrom(step);
    this.#trails.forgetFrom(step);
  }

  /** What the page has not seen. */
  take(): SampleDelta | undefined {
    const [plots, trails] = [this.#plots.take(), this.#trails.take()];
    return plots || trails ? { subjects: this.#subjects, plots, trails } : undefined;
  }
}
