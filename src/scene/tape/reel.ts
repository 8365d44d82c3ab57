import { memoize } from '../../geometry/memo';
import type { Body } from '../model/types';
import { gameFilterKey, TapeFilters } from './filters';
import type { Tape, TapeBody, TapeStep } from './types';
import { TapeWorld } from './world';

/** A tape that is open in the app. Its steps keep their numbers and times when older ones go. */
export interface Reel {
  /** Names it in the browser's storage. */
  readonly id: string;
  /** The number of `steps[0]`, which makes the world from nothing. */
  readonly first: number;
  readonly steps: readonly TapeStep[];
  /** Seconds, for each of the steps. */
  readonly times: Float64Array;
  /** The first body to have each filter, in order. It outlasts its step, so that no filter is renamed. */
  readonly cast: readonly TapeBody[];
  /** The same bodies, under the names that their filters have in the app. */
  readonly filterUsers: readonly Body[];
  /** Whether a viewer changed the bits of any. */
  readonly hasChangedBits: boolean;
  /** What the recorder has had to leave out. */
  readonly warnings: readonly string[];
}

/** As the game made them: a body that it gives other bits moves to another. */
export const castFilters = memoize((cast: readonly TapeBody[]): TapeFilters => {
  const filters = new TapeFilters();
  for (const one of cast) filters.of(one);
  return filters;
});

const filterUsersOf = memoize((cast: readonly TapeBody[]): Body[] =>
  cast.map((one) => ({ ...one.body, filter: castFilters(cast).of(one).name })),
);

function filterKey({ body, bits }: TapeBody): string {
  return gameFilterKey({ ...bits, name: body.filter });
}

/** The same list unless some of `more` are new to it. */
function withNew<T>(
  old: readonly T[],
  more: readonly T[],
  keyOf: (item: T) => string,
): readonly T[] {
  if (more.length === 0) return old;
  const known = new Set(old.map(keyOf));
  const added = more.filter((item) => known.size < known.add(keyOf(item)).size);
  return added.length > 0 ? old.concat(added) : old;
}

export function reelEnd({ first, steps }: Reel): number {
  return first + steps.length - 1;
}

export function reelAppend(reel: Reel, added: readonly TapeStep[]): Reel {
  const held = reel.steps.length;
  const times = new Float64Array(held + added.length);
  times.set(reel.times);
  added.forEach(
    ({ delta }, index) => (times[held + index] = (times[held + index - 1] ?? 0) + delta),
  );
  const defined = added.flatMap(({ atHit = [], bodies = [] }) => atHit.concat(bodies));
  const cast = withNew(reel.cast, defined, filterKey);
  return {
    ...reel,
    steps: reel.steps.concat(added),
    times,
    cast,
    filterUsers: filterUsersOf(cast),
    hasChangedBits: reel.hasChangedBits || defined.some(({ changed }) => changed),
    warnings: withNew(
      reel.warnings,
      added.flatMap(({ warnings = [] }) => warnings),
      String,
    ),
  };
}

/** Drops the steps before `first`. */
export function reelFrom(reel: Reel, first: number): Reel {
  const count = first - reel.first;
  if (count <= 0) return reel;
  const world = new TapeWorld();
  for (const step of reel.steps.slice(0, count + 1)) world.apply(step);
  const steps = reel.steps.slice(count).with(0, world.asStart());
  return { ...reel, first, steps, times: reel.times.slice(count) };
}

export function reelOf({ steps }: Tape, id: string): Reel {
  const empty = {
    id,
    first: 0,
    steps: [],
    times: new Float64Array(),
    cast: [],
    filterUsers: [],
    hasChangedBits: false,
    warnings: [],
  };
  return reelAppend(empty, steps);
}
