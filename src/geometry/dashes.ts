import type { Line } from './stroke';
import type { Vec } from './types';
import { vecDistance, vecLerp } from './vec';

/** As a share of its segment. A dash of no length still needs a direction, for its caps. */
const SHORTEST = 1e-9;

function segmentsOf({ points, closed }: Line): [Vec, Vec][] {
  const ends = closed ? [...points.slice(1), points[0]!] : points.slice(1);
  return ends.map((to, index) => [points[index]!, to]);
}

export function lineLength(line: Line): number {
  return segmentsOf(line).reduce((sum, [from, to]) => sum + vecDistance(from, to), 0);
}

/**
 * `pattern` holds the lengths of dashes and gaps in turn, an even number that add up to more than
 * nothing. The line starts `offset` into it. There may be any number, so they come one at a time.
 */
export function* lineDashes(
  line: Line,
  pattern: readonly number[],
  offset: number,
): Generator<Line> {
  const period = pattern.reduce((sum, length) => sum + length, 0);
  let index = 0;
  // From the segment's start to the end of the present dash or gap.
  let reach = pattern[0]! - (((offset % period) + period) % period);
  while (reach < 0 || (reach === 0 && pattern[index]! > 0)) {
    reach += pattern[++index % pattern.length]!;
  }
  let dash: Vec[] = [line.points[0]!];
  // On a closed line, the last dash runs on into the first.
  let first: Vec[] | undefined;
  const wraps = line.closed && index % 2 === 0;
  for (const [from, to] of segmentsOf(line)) {
    const length = vecDistance(from, to);
    for (; reach < length; reach += pattern[++index % pattern.length]!) {
      if (index % 2 === 1) {
        dash = [vecLerp(from, to, reach / length)];
        continue;
      }
      dash.push(vecLerp(from, to, reach / length + SHORTEST));
      if (wraps && !first) first = dash;
      else yield { points: dash, closed: false };
    }
    if (index % 2 === 0) dash.push(to);
    reach -= length;
  }
  if (index % 2 === 0)
    yield wraps && !first ? line : { points: [...dash, ...(first ?? [])], closed: false };
  else if (first) yield { points: first, closed: false };
}
