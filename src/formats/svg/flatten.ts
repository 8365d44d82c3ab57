import svgpath from 'svgpath';
import type { Line } from '../../geometry/stroke';
import type { Vec } from '../../geometry/types';
import { vecAdd, vecCross, vecDot, vecLength, vecLerp, vecScale, vecSub } from '../../geometry/vec';
import type { Budget } from './budget';

type Cubic = readonly [Vec, Vec, Vec, Vec];

/** How closely curves are followed. */
export interface Detail {
  /** Radians that a curve may turn along one side. */
  readonly turn: number;
  readonly fewestSides: number;
}

/** No less than the curve itself turns, in radians. */
function controlTurn([a, b, c, d]: Cubic): number {
  const legs = [vecSub(b, a), vecSub(c, b), vecSub(d, c)].filter((leg) => vecLength(leg) > 0);
  return legs.slice(1).reduce((sum, leg, index) => {
    return sum + Math.abs(Math.atan2(vecCross(legs[index]!, leg), vecDot(legs[index]!, leg)));
  }, 0);
}

/**
 * The points after the curve's start. Points on a curve would cut every bend short, so the inner
 * ones are moved outwards by just what gives that area back.
 */
function cubicPoints(cubic: Cubic, detail: Detail): Vec[] {
  const [a, b, c, d] = cubic;
  const turn = controlTurn(cubic);
  if (!(turn > 1e-6)) return [d];
  const sides = Math.max(detail.fewestSides, Math.round(turn / detail.turn));
  const points: Vec[] = [];
  for (let i = 1; i < sides; i++) {
    const t = i / sides;
    const [p, q, r] = [vecLerp(a, b, t), vecLerp(b, c, t), vecLerp(c, d, t)];
    const onCurve = vecLerp(vecLerp(p, q, t), vecLerp(q, r, t), t);
    const outwards = vecAdd(vecSub(q, p), vecSub(q, r));
    points.push(vecAdd(onCurve, vecScale(outwards, 1 / (2 * sides * (sides - 1)))));
  }
  return [...points, d];
}

/** A line for each subpath. Like a browser, it keeps what comes before an error. */
export function pathLines(
  data: string,
  detail: Detail,
  budget: Budget,
): { lines: Line[]; broken: boolean } {
  const path = svgpath(data);
  const lines: Line[] = [];
  let points: Vec[] = [];
  const add = (...more: Vec[]): void => {
    budget.spend('points', more.length);
    points.push(...more);
  };
  const end = (closed: boolean): void => {
    if (points.length > 1) lines.push({ points, closed });
    points = [];
  };
  // Shorthands first: one that follows an arc must not reflect the curves that replace the arc.
  const plain = path.abs().unshort().unarc();
  plain.iterate((segment, _, x, y) => {
    const from: Vec = [x, y];
    const pair = (at: number): Vec => [Number(segment[at]), Number(segment[at + 1])];
    switch (segment[0]) {
      case 'M':
        end(false);
        add(pair(1));
        break;
      case 'L':
        add(pair(1));
        break;
      case 'H':
        add([segment[1], y]);
        break;
      case 'V':
        add([x, segment[1]]);
        break;
      case 'C':
        add(...cubicPoints([from, pair(1), pair(3), pair(5)], detail));
        break;
      case 'Q': {
        const [control, to] = [pair(1), pair(3)];
        const cubic: Cubic = [from, vecLerp(from, control, 2 / 3), vecLerp(to, control, 2 / 3), to];
        add(...cubicPoints(cubic, detail));
        break;
      }
      default: {
        // What follows a Z starts where that subpath did.
        const start = points[0]!;
        if (points.length === 1) add(start);
        end(true);
        points.push(start);
      }
    }
  });
  end(false);
  return { lines, broken: path.err !== '' };
}
