import { STEPS_PER_SECOND } from './units';

/** Between steps and seconds. A scene's steps are all alike, but a game's updates need not be. */
export interface Clock {
  /** Steps in a second, on average. */
  readonly rate: number;
  readonly seconds: (step: number) => number;
  /** The nearest. */
  readonly stepAt: (seconds: number) => number;
}

export const STEADY_CLOCK: Clock = {
  rate: STEPS_PER_SECOND,
  seconds: (step) => step / STEPS_PER_SECOND,
  stepAt: (seconds) => Math.round(seconds * STEPS_PER_SECOND),
};

/** `times` are in seconds, one for each step from `first` on. Past their ends, steps are a scene's. */
export function clockOf({
  first,
  times,
}: {
  readonly first: number;
  readonly times: Float64Array;
}): Clock {
  const last = times.length - 1;
  return {
    rate: times[last]! > times[0]! ? last / (times[last]! - times[0]!) : STEPS_PER_SECOND,
    seconds(step) {
      const index = Math.max(0, Math.min(last, step - first));
      return times[index]! + (step - first - index) / STEPS_PER_SECOND;
    },
    stepAt(seconds) {
      let [low, high] = [0, last];
      while (low < high) {
        const middle = (low + high) >>> 1;
        if (times[middle]! + times[middle + 1]! <= 2 * seconds) low = middle + 1;
        else high = middle;
      }
      return first + low;
    },
  };
}
