import { stepBytes } from '../../formats/tape/write';
import { memoize } from '../../geometry/memo';
import { TAPE_LIMITS } from '../../scene/tape/limits';
import type { TapeStep } from '../../scene/tape/types';

/** The rest of a file's limit is for its first step, which holds the whole world. */
const MOST_BYTES = 56_000_000;

const bytesOf = memoize(stepBytes);

/** How many of the newest steps cover that many seconds, and still make a file that opens. */
export function keptSteps(steps: readonly TapeStep[], seconds: number): number {
  const most = Math.min(steps.length - 1, TAPE_LIMITS.steps);
  let [count, time, bytes] = [0, 0, 0];
  while (count < most && time < seconds) {
    const step = steps.at(-1 - count)!;
    time += step.delta;
    bytes += bytesOf(step);
    if (bytes > MOST_BYTES) break;
    count++;
  }
  return count;
}
