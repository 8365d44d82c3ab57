import type { Segment, Vec } from '../../geometry/types';
import {
  vecAdd,
  vecDistance,
  vecDot,
  vecLength,
  vecLerp,
  vecPerp,
  vecScale,
  vecSub,
  vecUnit,
} from '../../geometry/vec';
import type { Joint, Rope } from '../model/types';
import { railPoint, ropeSlack, sliderRail, TAUT } from './freedom';
import type { Stance } from './kind';

/** Between two pulleys or ends. It is the same when taut, so that two moments' points pair up. */
export const PIECES_PER_SPAN = 16;
/** px of a rail without limits that show on each side of its slider. */
const OPEN_RAIL = 80;

/** From a span's middle to the bottom of its sag: a parabola about `slack` longer than the span. */
function sag(from: Vec, to: Vec, slack: number, down: Vec): Vec {
  const across = vecPerp(vecUnit(vecSub(to, from)));
  // An upright span bows to one side. Leaning the choice keeps that side from flickering.
  const lower = vecDot(across, vecAdd(down, vecScale(vecPerp(down), 0.1))) < 0 ? -1 : 1;
  const depth = Math.sqrt((3 / 8) * vecDistance(from, to) * slack + (slack * slack) / 4);
  return vecScale(vecUnit(vecAdd(down, vecScale(across, lower / 2))), depth);
}

function ropePath(rope: Rope, ends: Segment, gravity: Vec): Vec[] {
  const stops = [ends[0], ...rope.pulleys, ends[1]];
  const slack = Math.max(0, ropeSlack(rope, ends) - TAUT);
  const down: Vec = vecLength(gravity) > 0 ? vecUnit(gravity) : [0, 1];
  const path = [ends[0]];
  stops.slice(1).forEach((to, span) => {
    const from = stops[span]!;
    const share = (vecDistance(from, to) + 1) / (rope.length - slack + stops.length - 1);
    const deepest = sag(from, to, slack * share, down);
    for (let piece = 1; piece < PIECES_PER_SPAN; piece++) {
      const t = piece / PIECES_PER_SPAN;
      path.push(vecAdd(vecLerp(from, to, t), vecScale(deepest, 4 * t * (1 - t))));
    }
    path.push(to);
  });
  return path;
}

/** The line along which a joint is drawn, picked and cut. A slider's is its rail. */
export function jointPath(joint: Joint, { ends, angles }: Stance, gravity: Vec): readonly Vec[] {
  if (joint.type === 'rope') return ropePath(joint, ends, gravity);
  if (joint.type === 'weld' && joint.b === undefined) return [ends[0], ends[0]];
  if (joint.type !== 'slider') return ends;
  const rail = sliderRail(joint, ends, angles);
  const open = [Math.min(0, rail.travel) - OPEN_RAIL, Math.max(0, rail.travel) + OPEN_RAIL];
  return (joint.limits ?? open).map((travel) => railPoint(rail, travel));
}

export function pathSegments(path: readonly Vec[]): Segment[] {
  return path.slice(1).map((to, index) => [path[index]!, to]);
}

/** The points at which a joint is fixed in the scene, for one that stands alone. */
export function jointFixedPoints(joint: Joint): readonly Vec[] {
  const pulleys = joint.type === 'rope' ? joint.pulleys : [];
  if (joint.b !== undefined) return pulleys;
  const { anchorB } = joint;
  return [...pulleys, 'restOffset' in joint ? vecAdd(anchorB, joint.restOffset) : anchorB];
}
