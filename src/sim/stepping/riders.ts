import { pairKey } from '../../contacts/tracker';
import { poseUnapply, poseWithin } from '../../geometry/pose';
import { nearestSeparations } from '../../geometry/separation';
import { trackLine } from '../../geometry/track';
import { nearPieces, stretchesMeet, trackFoot, walkTowards } from '../../geometry/track-search';
import type { Track, Vec } from '../../geometry/types';
import {
  vecAdd,
  vecCross,
  vecDot,
  vecLength,
  vecPerp,
  vecRotate,
  vecScale,
} from '../../geometry/vec';
import { livePose, type LiveBody } from '../world/live-body';
import type { Ride } from '../world/machinery';
import type { World } from '../world/world';
import { pushBody } from './impulse';

// Box2D has a track as straight pieces, and each corner takes some of a rider's energy. So a ball
// that rides one is carried just clear of the pieces, by the impulse that keeps it on the true curve
// at the end of each pass. Box2D still takes its impacts, and any load that is put on it.

/** px, beyond the slack of the track's line. */
const CLEARANCE = 0.03;
/** px. Further than this from its path, a ball is not riding. */
const ASTRAY = 0.4;
/** px. On a coarser line, a rider would be seen to float. */
const MOST_SLACK = 0.5;
/** px/s. How fast a ball that has sunk is lifted to its path. */
const LIFT = 0.5;
/** px/s. Box2D lets nothing bounce more slowly. */
const GENTLE = 10;
/** In the ball's radii. A crossing within this is one that the ball may pass. */
const CROSSING_REACH = 16;

/** px. A body that is not carried hops at each corner, and stays in contact while it is this near. */
const HOP = 1.5;

interface Rider {
  readonly ball: LiveBody;
  readonly radius: number;
  readonly carrier: LiveBody;
  readonly track: Track;
  /** The ball's centre, in the track's coordinates. */
  readonly centre: Vec;
}

/** How a riding ball lies on its path, which is the curve moved out by its radius. */
interface Footing {
  readonly piece: number;
  /** px above the path. */
  readonly height: number;
  /** In the scene, away from the track. */
  readonly normal: Vec;
  /** Of the path, 1/px. Positive in a dip. */
  readonly curvature: number;
  /** px/s, towards or away from the track. */
  readonly crossSpeed: number;
}

function riderOf({ bodies }: World, ballSlot: number, trackSlot: number): Rider | null {
  const [ball, carrier] = [bodies[ballSlot], bodies[trackSlot]];
  if (ball?.body.shape.type !== 'circle' || carrier?.body.shape.type !== 'track') return null;
  const centre = poseUnapply(livePose(carrier), [ball.motion.x, ball.motion.y]);
  return { ball, radius: ball.body.shape.radius, carrier, track: carrier.body.shape, centre };
}

/** The impulse allows for gravity and our own pushes alone, so anything more is left to Box2D. */
function isPlain({ draft, machinery }: World, { ball, carrier, track }: Rider): boolean {
  const solved = (id: string): boolean => draft.joints.get(id)!.type !== 'spring';
  return (
    [ball, carrier].every(({ body }) => !body.sensor && !body.surfaceSpeed) &&
    !carrier.body.motion &&
    !machinery.passing.has(pairKey(ball.slot, carrier.slot)) &&
    !draft.jointIdsOf(ball.body.id).some(solved) &&
    trackLine(track).slack <= MOST_SLACK
  );
}

/** On the stretch that has this piece. Null if the ball is off it, or is hitting or leaving it. */
function footingOf(rider: Rider, near: number, seconds: number): Footing | null {
  const { ball, radius, carrier, track, centre } = rider;
  const foot = trackFoot(track, walkTowards(track, near, centre), centre);
  if (!foot) return null;
  const { slack } = trackLine(track);
  const height = foot.distance - radius - slack - CLEARANCE;
  const normal = vecRotate(foot.normal, carrier.motion.angle);
  const curvature = foot.curvature / (1 - foot.curvature * foot.distance);
  const velocity: Vec = [ball.motion.vx, ball.motion.vy];
  const [speed, crossSpeed] = [vecLength(velocity), Math.abs(vecDot(velocity, normal))];
  // A rider heads off the curve by the angle of a corner, or by what it turns in a pass.
  const corner = Math.sqrt(8 * slack * Math.abs(foot.curvature));
  const riding = GENTLE + speed * (corner + Math.abs(curvature) * speed * seconds);
  if (Math.abs(height) > ASTRAY + 2 * slack || crossSpeed > riding) return null;
  return { piece: foot.piece, height, normal, curvature, crossSpeed };
}

/** A ball keeps to the stretch that it was on. A newcomer takes the one that it moves along. */
function chooseFooting(
  rider: Rider,
  near: readonly number[],
  last: Ride | undefined,
  seconds: number,
): Footing | undefined {
  const kept = last?.track === rider.track && footingOf(rider, last.piece, seconds);
  if (kept) return kept;
  const footings = near.flatMap((piece) => footingOf(rider, piece, seconds) ?? []);
  return footings.sort((a, b) => a.crossSpeed - b.crossSpeed)[0];
}

/**
 * Finds the balls that ride a track in the next substep, of `passes` passes of `seconds` each, and
 * carries them through the first. Where a track crosses itself, a rider is parted from it in the
 * engine, and so passes the other stretch.
 */
export function boardRiders(world: World, seconds: number, passes: number): void {
  const { contacts, machinery } = world;
  const rides = new Map<number, Ride>();
  const apart = new Map([...machinery.jointed, ...machinery.passing]);
  contacts.forEach((a, b) => {
    const rider = riderOf(world, a, b) ?? riderOf(world, b, a);
    if (!rider || !isPlain(world, rider)) return;
    const { ball, radius, carrier, track, centre } = rider;
    const key = pairKey(a, b);
    const travel = vecLength([ball.motion.vx, ball.motion.vy]) * seconds * passes;
    const near = nearPieces(track, centre, radius + 2 * (travel + ASTRAY + MOST_SLACK));
    const footing = chooseFooting(rider, near, machinery.rides.get(key), seconds);
    if (!footing) return;
    const { piece } = footing;
    rides.set(key, { ball: ball.slot, carrier: carrier.slot, track, piece });
    contacts.touch(a, b);
    const crosses = (other: number): boolean =>
      Math.abs(other - piece) > 1 &&
      stretchesMeet(track, piece, other, centre, CROSSING_REACH * radius + travel);
    if (near.length > 1 && near.some(crosses)) apart.set(key, [a, b]);
  });
  world.machinery = { ...machinery, rides };
  world.engine.setApart(apart);
  carryRiders(world, seconds);
}

/** Whether a body that has left a track is still near it. A ride is then one contact on every engine. */
export function isHopping({ bodies, machinery }: World, slotA: number, slotB: number): boolean {
  const [a, b] = [bodies[slotA], bodies[slotB]];
  if (!a || !b || a.body.sensor || b.body.sensor) return false;
  const [carrier, other] = a.body.shape.type === 'track' ? [a, b] : [b, a];
  if (carrier.body.shape.type !== 'track' || machinery.passing.has(pairKey(slotA, slotB)))
    return false;
  const pose = poseWithin(livePose(carrier), livePose(other));
  const [widest] = nearestSeparations(carrier.body.shape, other.body.shape, pose, HOP);
  return widest !== undefined && widest.gap < HOP;
}

/** Gives the track's share too, so that it can be measured. */
function pushRider(
  world: World,
  { ball, carrier }: Rider,
  arm: Vec,
  [x, y]: Vec,
  kind: 'normal' | 'friction',
): void {
  pushBody(world, ball, arm, x, y, kind);
  pushBody(world, carrier, arm, -x, -y, kind);
}

/** Gives each rider the track's normal and friction impulses for one pass. It comes after every other push. */
export function carryRiders(world: World, seconds: number): void {
  const fall = vecScale(world.draft.settings.world.gravity, seconds);
  for (const ride of world.machinery.rides.values()) {
    const rider = riderOf(world, ride.ball, ride.carrier)!;
    const footing = footingOf(rider, ride.piece, seconds);
    if (!footing) continue;
    const { ball, carrier, radius } = rider;
    const { height, normal, curvature } = footing;
    const velocity = vecAdd([ball.motion.vx, ball.motion.vy], fall);
    const along = vecCross(normal, velocity);
    const leastRise = (curvature * along * along * seconds) / 2 + Math.min(LIFT, -height / seconds);
    const support = ball.mass * (leastRise - vecDot(velocity, normal));
    if (support <= 0) continue;
    pushRider(world, rider, [0, 0], vecScale(normal, support), 'normal');

    const most = support * Math.sqrt(ball.body.friction * carrier.body.friction);
    const inertia = ball.inertia * world.engine.inertiaScale(ball.slot);
    const stopping =
      (ball.motion.spin * radius - along) / (1 / ball.mass + (radius * radius) / inertia);
    const grip = Math.max(-most, Math.min(most, stopping));
    if (grip !== 0)
      pushRider(
        world,
        rider,
        vecScale(normal, -radius),
        vecScale(vecPerp(normal), grip),
        'friction',
      );
  }
}
