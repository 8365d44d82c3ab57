import { poseWithin } from '../../geometry/pose';
import { nearestSeparations, type Separation } from '../../geometry/separation';
import { vecDot, vecRotate, vecSub } from '../../geometry/vec';
import { livePose, velocityAt, type LiveBody } from './live-body';

/** A face is a top if it slopes by less than 60°. This is the cosine. */
const STEEPEST_TOP = 0.5;
/** px. With a wider gap, no engine counts two bodies as touching. */
const CLEAR = 0.5;
/** px. A body at rest has sunk no deeper than this. */
const DEEPEST_REST = 2;
/** px/s. A body that rises faster is on its way through, and not at rest. */
const FASTEST_REST = 10;

function facesUp({ normal }: Separation): boolean {
  return -normal[1] > STEEPEST_TOP;
}

function isOnTop(oneWay: LiveBody, other: LiveBody, margin: number, wasSolid: boolean): boolean {
  const pose = poseWithin(livePose(oneWay), livePose(other));
  const separations = nearestSeparations(oneWay.body.shape, other.body.shape, pose, margin);
  const [widest] = separations;
  if (!widest) return false;
  if (separations.some((one) => one.gap > CLEAR && facesUp(one))) return true;
  if (!facesUp(widest)) return false;
  if (wasSolid) return true;
  const [own, { x, y, vx, vy }] = [oneWay.motion, other.motion];
  const velocity = vecSub([vx, vy], velocityAt(own, [x - own.x, y - own.y]));
  const rising = vecDot(velocity, vecRotate(widest.normal, own.angle));
  return widest.gap > -DEEPEST_REST && rising < FASTEST_REST;
}

/**
 * Whether two bodies within `margin` px are solid to each other, if either is one-way. How they lie
 * and move decides it, so a moment needs no more than that. `wasSolid` only lets a rider sink deeper.
 */
export function meetSolidly(a: LiveBody, b: LiveBody, margin: number, wasSolid: boolean): boolean {
  return (
    (!a.body.oneWay || isOnTop(a, b, margin, wasSolid)) &&
    (!b.body.oneWay || isOnTop(b, a, margin, wasSolid))
  );
}
